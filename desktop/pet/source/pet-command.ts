import { applyEvent } from '../../../shared/pet/apply-event.ts';
import { cue } from '../../../shared/pet/cue.ts';
import { cheer } from '../../../shared/pet/grow.ts';
import type { Pet } from '../../../shared/pet/pet.ts';
import { turnTo } from '../../../shared/pet/touch.ts';
import type { Outgoing } from '../../device/link/messages.ts';

/** Something done to the pet on the desktop, as the message that tells a linked device of it. */
export type PetCommand = Extract<Outgoing<'numbered'>, ['event' | 'face' | 'cue' | 'cheer' | 'tune', ...unknown[]]>;

export function applyCommand(pet: Pet, [kind, record]: PetCommand): void {
  if (kind === 'event') applyEvent(pet, record.event, record.session);
  else if (kind === 'face') turnTo(pet, record.facing);
  else if (kind === 'cue') cue(pet, record);
  else if (kind === 'cheer') cheer(pet);
}
