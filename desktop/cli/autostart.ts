import { Home } from '../base/store/home.ts';
import { autostartOf, autostartPath, changeAutostart } from './install/autostart.ts';

export function autostart(state: 'on' | 'off', flags: string[] = []): void {
  const home = Home.usual();
  const wasOff = autostartOf(home) === 'off';
  changeAutostart(home, state === 'on' ? 'install' : 'uninstall', flags);
  if (state === 'on') console.log(`The pet starts at each login, through ${autostartPath()}`);
  else console.log(wasOff ? 'Autostart is already off.' : `Deleted ${autostartPath()}`);
}
