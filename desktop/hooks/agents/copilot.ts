import { join } from 'node:path';
import { agentFolder, byEvent, type Setup, TIMEOUT_S, type Wishes } from './setup.ts';

/** Not preToolUse, where a hook that cannot start denies the tool. */
const EVENTS = [
  'sessionStart',
  'sessionEnd',
  'userPromptSubmitted',
  'postToolUse',
  'postToolUseFailure',
  'notification',
  'agentStop',
  'errorOccurred',
];

export function copilot({ line }: Wishes): Setup {
  const shell = process.platform === 'win32' ? 'powershell' : 'bash';
  const hooks = byEvent(EVENTS, (event) => [
    { type: 'command', [shell]: line({ agent: 'copilot', argument: event }), timeoutSec: TIMEOUT_S },
  ]);
  const path = join(agentFolder('COPILOT_HOME', '.copilot'), 'hooks', 'twinpet.json');
  return {
    files: [{ path, text: `${JSON.stringify({ version: 1, hooks }, null, 2)}\n` }],
    afterInstall: 'Restart Copilot CLI if it is running.',
  };
}
