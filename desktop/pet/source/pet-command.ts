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
export type PetCommand =
  | ({ kind: 'event' } & EventMessage)
  | ({ kind: 'face' } & FaceMessage)
  | ({ kind: 'cue' } & CueMessage)
  | { kind: 'cheer' };

export function applyCommand(pet: Pet, command: PetCommand): void {
  if (command.kind === 'event') applyEvent(pet, command.event, command.session);
  else if (command.kind === 'face') pet.facing = command.facing;
  else if (command.kind === 'cue') cue(pet, command);
  else cheer(pet);
}

export function encodeCommand(command: PetCommand): string {
  if (command.kind === 'cheer') return '{}';
  if (command.kind === 'cue') return encodeCueMessage(command);
  return command.kind === 'event' ? encodeEventMessage(command) : encodeFaceMessage(command);
}
