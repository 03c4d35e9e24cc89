import { join } from 'node:path';
import { pluginText } from '../../hooks/agents/plugin-text.ts';
import { agentFolder, type HookOptions, type HookSetup } from '../../hooks/setup.ts';

export function opencode({ home }: HookOptions): HookSetup {
  const folder = process.env.OPENCODE_CONFIG_DIR
    ? agentFolder('OPENCODE_CONFIG_DIR', '')
    : join(agentFolder('XDG_CONFIG_HOME', '.config'), 'opencode');
  return {
    files: [{ path: join(folder, 'plugins', 'twinpet.js'), text: pluginText('opencode-plugin', home) }],
    afterInstall: 'Restart OpenCode if it is running.',
  };
}
