import { join } from 'node:path';
import { agentFolder, byEvent, type Setup, TIMEOUT_S, type Wishes } from './setup.ts';

const EVENTS = [
  'SessionStart',
  'SessionEnd',
  'UserPromptSubmit',
  'PreToolUse',
  'PermissionRequest',
  'PostToolUse',
  'SubagentStart',
  'SubagentStop',
  'Stop',
  'Interrupt',
];
/** Codex warns at each start if these are given more. */
const HURRIED: Record<string, number> = { SessionEnd: 3, Interrupt: 3 };

export function codex({ line, answer }: Wishes): Setup {
  const handlers = byEvent(EVENTS, (event) =>
    answer && event === 'PermissionRequest'
      ? { type: 'command', command: line({ agent: 'codex', argument: 'answer' }), timeout: 60 }
      : { type: 'command', command: line({ agent: 'codex' }), timeout: HURRIED[event] ?? TIMEOUT_S },
  );
  return {
    files: [{ path: join(agentFolder('CODEX_HOME', '.codex'), 'hooks.json'), entries: { handlers, isGrouped: true } }],
    afterInstall: 'Codex skips new and changed hooks until you trust them: start it and type /hooks.',
  };
}
