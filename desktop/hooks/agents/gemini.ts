import { join } from 'node:path';
import { agentFolder, byEvent, type Setup, TIMEOUT_S, type Wishes } from './setup.ts';

const EVENTS = ['SessionStart', 'SessionEnd', 'BeforeAgent', 'BeforeTool', 'AfterTool', 'Notification', 'AfterAgent'];

export function gemini({ line }: Wishes): Setup {
  const command = line({ agent: 'gemini', output: {} });
  // Gemini alone counts in milliseconds.
  const handlers = byEvent(EVENTS, () => ({ type: 'command', name: 'twinpet', command, timeout: TIMEOUT_S * 1000 }));
  // Its variable stands in for the user's home, not for its own folder.
  const path = join(agentFolder('GEMINI_CLI_HOME', ''), '.gemini', 'settings.json');
  return {
    files: [{ path, entries: { handlers, isGrouped: true } }],
    afterInstall: 'Restart Gemini CLI if it is running.',
  };
}
