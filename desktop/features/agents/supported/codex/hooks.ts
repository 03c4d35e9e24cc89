import { join } from 'node:path';
import { parse } from 'smol-toml';
import { readUserFile } from '../../hooks/settings/user-file.ts';
import { agentFolder, HOOK_TIMEOUT_S, type HookOptions, type HookSetup, handlersFor } from '../../hooks/setup.ts';
import { runInstalledHook } from '../../hooks/trial-event.ts';
import { record } from '../../signals/raw.ts';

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
  'PreCompact',
  'PostCompact',
];
/** Codex warns at each start if these are given more. */
const SHORT_TIMEOUTS_S: Record<string, number> = { SessionEnd: 3, Interrupt: 3 };

function switchedOffIn(config: string): string | undefined {
  try {
    const features = record(parse(readUserFile(config) ?? '').features);
    const key = 'hooks' in features ? 'hooks' : 'codex_hooks';
    return features[key] === false ? `Take ${key} = false out of [features] in ${config}.` : undefined;
  } catch {
    // Codex names the fault itself, and does not start.
    return undefined;
  }
}

export function hookSetup({ line, answer }: HookOptions): HookSetup {
  const handlers = handlersFor(EVENTS, (event) =>
    answer && event === 'PermissionRequest'
      ? { type: 'command', command: line({ argument: 'answer' }), timeout: 60 }
      : { type: 'command', command: line(), timeout: SHORT_TIMEOUTS_S[event] ?? HOOK_TIMEOUT_S },
  );
  const folder = agentFolder('CODEX_HOME', '.codex');
  const path = join(folder, 'hooks.json');
  return {
    files: [{ path, entries: { handlers, isGrouped: true } }],
    sendTrial: (session) => runInstalledHook(path, 'SessionStart', { session_id: session }),
    switchedOff: () => switchedOffIn(join(folder, 'config.toml')),
    afterInstall: 'Codex skips new and changed hooks until you trust them: start it and type /hooks.',
  };
}
