// Starts a session through each agent's installed hook or plugin, as the agent itself would.
import { exec } from 'node:child_process';
import { tmpdir } from 'node:os';
import type { AgentName } from '../names.ts';
import type * as DshPlugin from '../supported/dsh/plugin.ts';
import type * as OpenCodePlugin from '../supported/opencode/plugin.ts';
import { installedLine } from './settings/hook-entries.ts';
import { JsonText } from './settings/json-text.ts';
import { readUserFile } from './settings/user-file.ts';
import type { HookSetup } from './setup.ts';

const PATIENCE_MS = 10_000;

type Send = (setup: HookSetup, session: string) => Promise<void>;

function byHook(event: string, sessionKey: string): Send {
  return async ({ files: [{ path }] }, session) => {
    const line = installedLine(new JsonText(readUserFile(path) ?? '{}'), event);
    if (!line) return;
    const input = { hook_event_name: event, [sessionKey]: session, cwd: tmpdir(), source: 'startup' };
    await new Promise((resolve) => {
      const { stdin } = exec(line, { timeout: PATIENCE_MS, windowsHide: true }, resolve);
      stdin?.on('error', () => {}).end(JSON.stringify(input));
    });
  };
}

/** From its text, since only the agent's own runtime takes the file for a module. */
function loadPlugin<Plugin>({ files }: HookSetup): Promise<Plugin> {
  const source = readUserFile(files[files.length - 1].path) ?? '';
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

export const TRIAL_EVENTS: Record<AgentName, Send> = {
  claude: byHook('SessionStart', 'session_id'),
  codex: byHook('SessionStart', 'session_id'),
  gemini: byHook('SessionStart', 'session_id'),
  copilot: byHook('sessionStart', 'sessionId'),
  cursor: byHook('sessionStart', 'conversation_id'),
  async opencode(setup, sessionID) {
    const { Twinpet } = await loadPlugin<typeof OpenCodePlugin>(setup);
    const hooks = await Twinpet({
      directory: tmpdir(),
      client: { postSessionIdPermissionsPermissionId: async () => {} },
    });
    await hooks.event({ event: { type: 'session.created', properties: { sessionID } } });
  },
  async dsh(setup, id) {
    const { apply } = await loadPlugin<typeof DshPlugin>(setup);
    const listeners = new Map<string, unknown>();
    apply({ on: (name, listener) => listeners.set(name, listener), inject() {}, jobs: { onJobDone() {} } });
    const start = listeners.get('agent/session-start') as (start: object) => void;
    start({ agent: { session: { id } }, source: 'startup' });
  },
};
