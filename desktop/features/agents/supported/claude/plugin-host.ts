// The part of Claude Code's declarations for mods that the plugin uses.

export interface Engine {
  clock: { sleep(ms: number): Promise<void>; after(ms: number, act: () => unknown): unknown };
  fs: { read(path: string): Promise<string> };
  process: {
    run(argv: string[], init: { cwd: string; stdin: string; timeoutMs: number }): Promise<{ stdout: string }>;
  };
  /** Settles when the prompt's turn starts, or with `drop` if it is refused. A dialog in the terminal holds it up. */
  prompt: { submit(prompt: { text: string; asUser: true }): Promise<{ drop?: string }> };
  session: { id(): Promise<string> };
  tool: { call(input: { tool: 'TaskStop'; task_id: string }): Promise<unknown> };
  /** Rejects unless that turn is running. */
  turn: { abort(turn: { turnId: string }): Promise<void> };
}

type Hook<Event, Outcome = unknown> = (
  $: Engine,
  event: Event,
  next: (event: Event) => Promise<Outcome>,
) => Promise<Outcome>;

export interface On {
  (name: 'session.start', hook: Hook<{ isInteractive: boolean }>): unknown;
  (name: 'classic.SessionStart', hook: Hook<{ session_id: string }>): unknown;
  (name: 'turn.start', hook: Hook<{ turnId: string; agentId?: string }>): unknown;
  (
    name: 'tool.call',
    matcher: { tool: string[] },
    hook: Hook<{ run_in_background?: boolean }, { result?: { backgroundTaskId?: string } }>,
  ): unknown;
}
