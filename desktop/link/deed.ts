import { applyEvent } from '../../shared/pet/apply-event.ts';
import type { Pet } from '../../shared/pet/pet.ts';
import type { EventMessage, FaceMessage } from '../../shared/spec/messages.ts';

/** Something done to the pet on the desktop, which a linked device is told of. */
export type Deed = ({ kind: 'event' } & EventMessage) | ({ kind: 'face' } & FaceMessage);

export function doDeed(pet: Pet, deed: Deed): void {
  if (deed.kind === 'event') applyEvent(pet, deed.event, deed.session);
  else pet.facing = deed.facing;
}
