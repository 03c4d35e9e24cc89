import { join } from 'node:path';
import {
  agentFolder,
  HOOK_TIMEOUT_S,
  type HookOptions,
  type HookSetup,
  handlersFor,
  settingIn,
} from '../../hooks/setup.ts';
import { runInstalledHook } from '../../hooks/trial-event.ts';

const EVENTS = ['SessionStart', 'SessionEnd', 'BeforeAgent', 'BeforeTool', 'AfterTool', 'Notification', 'AfterAgent'];

const NAME = 'twinpet';

function switchedOffIn(path: string): string | undefined {
  const [enabled, disabled] = ['enabled', 'disabled'].map((key) => settingIn(path, 'hooksConfig', key));
  if (enabled === false) return `Take "enabled": false out of hooksConfig in ${path}.`;
  const isNamed = Array.isArray(disabled) && disabled.includes(NAME);
  return isNamed ? `Take "${NAME}" out of hooksConfig.disabled in ${path}.` : undefined;
}

export function hookSetup({ line }: HookOptions): HookSetup {
  const command = line({ output: {}, steers: true });
  // Gemini alone counts in milliseconds.
  const timeout = HOOK_TIMEOUT_S * 1000;
  const handlers = handlersFor(EVENTS, () => ({ type: 'command', name: NAME, command, timeout }));
  // Its variable stands in for the user's home, not for its own folder.
  const path = join(agentFolder('GEMINI_CLI_HOME', ''), '.gemini', 'settings.json');
  return {
    files: [{ path, entries: { handlers, isGrouped: true } }],
    sendTrial: (session) => runInstalledHook(path, 'SessionStart', { session_id: session }),
    switchedOff: () => switchedOffIn(path),
    afterInstall: 'Restart Gemini CLI if it is running.',
  };
}
