import * as z from 'zod';

/** The only environment variables that are kept. Each is a terminal's way to name a pane, or to be reached. */
export const TERMINAL_VARIABLES = [
  'TMUX',
  'TMUX_PANE',
  'ZELLIJ_SESSION_NAME',
  'ZELLIJ_PANE_ID',
  'ZELLIJ_SOCKET_DIR',
  'XDG_RUNTIME_DIR',
  'TMPDIR',
  'KITTY_WINDOW_ID',
  'KITTY_LISTEN_ON',
  'WEZTERM_PANE',
  'WEZTERM_UNIX_SOCKET',
  'DISPLAY',
  'WINDOWID',
] as const;

const ancestor = z.object({
  pid: z.int32(),
  name: z.string(),
  started: z.string().optional(),
  tty: z.string().optional(),
});

export const terminalClues = z.object({
  /** The process whose report led to these. */
  reporter: z.int32(),
  /** The process that uses the terminal, and then each one's parent. */
  lineage: z.array(ancestor),
  variables: z.partialRecord(z.enum(TERMINAL_VARIABLES), z.string()),
});

/** Where a session runs. It is noted early, so that its pane can be found even after the agent has exited. */
export type TerminalClues = z.infer<typeof terminalClues>;
export type TerminalVariables = TerminalClues['variables'];
export type Ancestor = z.infer<typeof ancestor>;
