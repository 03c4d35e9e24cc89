import { accessSync, constants, existsSync, readdirSync } from 'node:fs';
import { SETTINGS_GROUPS } from '../../app/settings/all-settings.ts';
import { printable } from '../../base/printable.ts';
import type { Home } from '../../base/store/home.ts';
import { refuseIfNewer } from '../../base/store/json-file.ts';
import { autostartOf, autostartPath } from '../install/autostart.ts';
import { type Finding, fail, note, ok } from './finding.ts';

export function checkHome(home: Home): Finding {
  if (!existsSync(home.folder)) return ok('home', `${home.folder} is made when it is first needed.`);
  try {
    accessSync(home.folder, constants.R_OK | constants.W_OK);
  } catch {
    return fail('home', `You may not write to ${home.folder}. Make it yours, or set another TWINPET_HOME.`);
  }
  for (const name of readdirSync(home.folder)) if (name.endsWith('.json')) refuseIfNewer(home, name);
  for (const group of SETTINGS_GROUPS) group.read(home);
  const strays = SETTINGS_GROUPS.flatMap((group) => group.strayKeys(home).map((key) => `"${key}" in ${group.file}`));
  if (strays.length === 0) return ok('home', home.folder);
  return note('home', `Ignored in ${home.folder}: ${printable(strays.join(', '))}. twinpet config get lists the keys.`);
}

export function checkAutostart(home: Home): Finding {
  const path = autostartPath();
  return {
    on: ok('autostart', 'The pet starts at each login.'),
    off: note('autostart', 'Off. Run twinpet autostart on to start the pet at each login.'),
    elsewhere: fail('autostart', `${path} names another copy of Twinpet, or another home. Run twinpet autostart on.`),
    foreign: note('autostart', `${path} was not written by Twinpet, and is not checked.`),
  }[autostartOf(home)];
}
