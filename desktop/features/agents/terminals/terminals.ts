import type { JumpFault } from '../../../../shared/spec/notices.ts';

export interface JumpFailure {
  fault: JumpFault;
  /** The particular cause, in English and without a full stop, for surfaces that have room for it. */
  message: string;
}

/** The way from a session to the terminal in which it runs. */
export interface Terminals {
  /** Selects the pane, raises the window and marks the session seen. The most urgent by default. Never rejects. */
  jump(key?: string): Promise<JumpFailure | undefined>;
  /** Whether its pane has the keyboard. False if in doubt. */
  isInFront(key: string): Promise<boolean>;
}

export class JumpError extends Error implements JumpFailure {
  constructor(
    readonly fault: JumpFault,
    message: string,
  ) {
    super(message);
  }
}
