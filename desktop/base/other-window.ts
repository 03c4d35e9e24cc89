/** A window of another program. On macOS it stands for a whole application. */
export interface OtherWindow {
  /** As X11 terminals give it in WINDOWID. */
  id: string;
  pid: number;
  title: string;
  hasKeyboard: boolean;
  /** How many tabs and panes of consoles it holds. Only Windows says. */
  consoles?: number;
  /** Asks the system to bring it to the front, which the system may not do. */
  raise(): Promise<void>;
}

/** The topmost first, and none if there is no way to ask. `display` counts only under X11. */
export type ListWindows = (display?: string) => Promise<OtherWindow[]>;
