import { stat } from 'node:fs/promises';

/** A terminal's device counts as read whenever a program takes keys from it. */
export async function typedMs(tty: string): Promise<number | undefined> {
  return (await stat(tty).catch(() => undefined))?.atimeMs;
}
