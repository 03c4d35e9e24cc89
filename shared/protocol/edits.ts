// How an edit on the device reaches the desktop, be it of a setting, the city or a motion. The device stores it with a
// number, and makes it again on whatever the desktop tells, until the desktop names that number as stored.
import type { EditedKeys, EditStamp } from './edit-messages.ts';
import type { MessageKind } from './message-table.ts';

/** Each is numbered by itself, so a file that the desktop cannot write holds up no other. */
export const EDIT_KINDS = ['settings', 'weather', 'motion'] as const;
export type EditKind = (typeof EDIT_KINDS)[number];

export const EDIT_MESSAGES: Record<EditKind, MessageKind> = {
  settings: 'settings',
  weather: 'weatherSettings',
  motion: 'decision',
};

/** The link loses nothing, so this is only for a desktop that could not store the edit. */
export const RESEND_EDIT_MS = 5000;

/** The last edit of one kind that was sent. A connection begins with no time to wait. */
export interface SentEdit {
  serial: number;
  resendInMs: number;
}

export function passEditTime(sent: SentEdit, elapsedMs: number): void {
  sent.resendInMs = Math.max(sent.resendInMs - elapsedMs, 0);
}

export function isEditDue(sent: SentEdit, serial: number): boolean {
  return serial !== sent.serial || sent.resendInMs === 0;
}

/** The edited keys that the desktop has yet to store. `differing` are those for which it has told another value. */
export function unheardKeys(edited: EditedKeys, told: EditStamp, differing: number): number {
  // The first release numbers only motions. The same value is then the only sign that an edit has arrived.
  if (edited.serial === undefined || told.heard === undefined) return edited.keys & differing;
  return told.heard === edited.serial ? 0 : edited.keys;
}
