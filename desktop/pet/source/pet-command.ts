import { applyEvent } from '../../../shared/pet/apply-event.ts';
import { cue } from '../../../shared/pet/cue.ts';
import { cheer } from '../../../shared/pet/grow.ts';
import type { Pet } from '../../../shared/pet/pet.ts';
import type { EventMessage, FaceMessage } from '../../../shared/protocol/messages.ts';
import type { CueMessage } from '../../../shared/spec/motions.ts';
import { encodeCueMessage } from '../../generated/cue-message.ts';
import { encodeEventMessage } from '../../generated/event-message.ts';
import { encodeFaceMessage } from '../../generated/face-message.ts';

/** Something done to the pet on the desktop, which a linked device is told of. */
export type Deed =
  | ({ kind: 'event' } & EventMessage)
  | ({ kind: 'face' } & FaceMessage)
  | ({ kind: 'cue' } & CueMessage)
  | { kind: 'cheer' };

export function doDeed(pet: Pet, deed: Deed): void {
  if (deed.kind === 'event') applyEvent(pet, deed.event, deed.session);
  else if (deed.kind === 'face') pet.facing = deed.facing;
  else if (deed.kind === 'cue') cue(pet, deed);
  else cheer(pet);
}

export function encodeDeed(deed: Deed): string {
  if (deed.kind === 'cheer') return '{}';
  if (deed.kind === 'cue') return encodeCueMessage(deed);
  return deed.kind === 'event' ? encodeEventMessage(deed) : encodeFaceMessage(deed);
}
