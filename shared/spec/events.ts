/** Facts and touches: all that can happen to the pet. `pet/apply-event.ts` says what each one does. */
export const EVENTS = [
  'session-start',
  'session-resume',
  'session-end',
  'turn-start',
  'ask',
  'answer',
  'turn-end',
  'turn-cancel',
  'turn-fail',
  'task-done',
  'task-fail',
  'request-error',
  'pet',
  'feed',
  'play',
  'menu',
  'drag-start',
  'drag-end',
  'talk-start',
  'talk-end',
] as const;
export type PetEvent = (typeof EVENTS)[number];
