import { join } from 'node:path';
import { pluginText } from '../../hooks/agents/plugin-text.ts';
import { agentFolder, type HookOptions, type HookSetup } from '../../hooks/setup.ts';

const NAME = 'dsh-twinpet';
const MANIFEST = {
  name: NAME,
  version: '1.0.0',
  private: true,
  type: 'module',
  main: 'index.mjs',
  dsh: { bundle: { patch: './cordis.patch.yml' } },
};

export function dsh({ home }: HookOptions): HookSetup {
  const folder = join(agentFolder('DSH_HOME', '.dsh'), NAME);
  return {
    files: [
      { path: join(folder, 'package.json'), text: `${JSON.stringify(MANIFEST, null, 2)}\n` },
      { path: join(folder, 'cordis.patch.yml'), text: `- insert:\n    - id: twinpet\n      name: ${NAME}\n` },
      { path: join(folder, 'index.mjs'), text: pluginText('dsh-plugin', home) },
    ],
    afterInstall: `Now run this, and restart dsh:\n  dsh plugin --profile web add "${folder}"`,
    afterUninstall: `Before you next start dsh, run:\n  dsh plugin --profile web remove ${NAME}`,
  };
}
