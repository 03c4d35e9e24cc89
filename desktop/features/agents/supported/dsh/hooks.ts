import { join } from 'node:path';
import { agentFolder, type HookOptions, type HookSetup } from '../../hooks/setup.ts';
import { loadInstalledPlugin } from '../../hooks/trial-event.ts';
import type * as Plugin from './plugin.ts';

const NAME = 'dsh-twinpet';
const MANIFEST = {
  name: NAME,
  version: '1.0.0',
  private: true,
  type: 'module',
  main: 'index.mjs',
  dsh: { bundle: { patch: './cordis.patch.yml' } },
};

export function hookSetup({ pluginText }: HookOptions): HookSetup {
  const folder = join(agentFolder('DSH_HOME', '.dsh'), NAME);
  return {
    files: [
      { path: join(folder, 'package.json'), text: `${JSON.stringify(MANIFEST, null, 2)}\n` },
      { path: join(folder, 'cordis.patch.yml'), text: `- insert:\n    - id: twinpet\n      name: ${NAME}\n` },
      { path: join(folder, MANIFEST.main), text: pluginText() },
    ],
    async sendTrial(id) {
      const { apply } = await loadInstalledPlugin<typeof Plugin>(join(folder, MANIFEST.main));
      const listeners = new Map<string, unknown>();
      apply({
        on: (name, listener) => listeners.set(name, listener),
        effect() {},
        inject() {},
        jobs: { onJobDone() {} },
      });
      const start = listeners.get('agent/session-start') as (start: object) => void;
      start({ agent: { session: { id } }, source: 'startup' });
    },
    afterInstall: `Now run this, and restart dsh:\n  dsh plugin --profile web add "${folder}"`,
    afterUninstall: `Before you next start dsh, run:\n  dsh plugin --profile web remove ${NAME}`,
  };
}
