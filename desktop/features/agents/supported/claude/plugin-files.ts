import { join } from 'node:path';
import type { OwnFile } from '../../hooks/setup.ts';

/** The first version of Claude Code that runs mods. */
export const MODS_SINCE = '2.1.287';

const MANIFEST = {
  name: 'twinpet',
  version: '1.0.0',
  description: 'Lets your Cardputer send the next prompt, and stop a turn.',
};
const HOOKS = { hooks: {}, modules: ['./twinpet.mjs'] };

/** Claude Code loads a plugin that it finds among the user's skills, and needs no setting for that. */
export function pluginFiles(claudeFolder: string, pluginText: string): OwnFile[] {
  const folder = join(claudeFolder, 'skills', MANIFEST.name);
  return [
    { path: join(folder, '.claude-plugin', 'plugin.json'), text: `${JSON.stringify(MANIFEST, null, 2)}\n` },
    { path: join(folder, 'hooks', 'hooks.json'), text: `${JSON.stringify(HOOKS, null, 2)}\n` },
    { path: join(folder, 'hooks', HOOKS.modules[0]), text: pluginText },
  ];
}
