// Holds the table of messages to the record of what has been released.
import { RECORD_PLACE, type ReleasedMessage } from '../check/released-wire.ts';
import { refusalBy } from '../check/rules.ts';
import { isRequiredField } from '../compiler/model.ts';
import type { Refusal } from '../compiler/refusal.ts';
import type { Message } from './read.ts';

export function releasedMessageOf({ kind, sender, delivery, schemas }: Message): ReleasedMessage {
  return { kind, sender, delivery, schemas: schemas.map(({ name }) => name) };
}

function breachOf(old: ReleasedMessage, now: Message): string | undefined {
  if (now.sender !== old.sender) return `had the sender "${old.sender}"`;
  if (now.delivery !== old.delivery) return `was ${old.delivery}`;
  const lost = old.schemas.find((name) => !now.schemas.some((schema) => schema.name === name));
  if (lost) return `held a ${lost}`;
  // A schema may join a message as a key may join a schema: if older senders can leave it out.
  const demanded = now.schemas.find(
    ({ name, members }) => !old.schemas.includes(name) && members.some(({ field }) => isRequiredField(field)),
  );
  return demanded && `held no ${demanded.name}, which has a required key`;
}

export function checkReleasedMessages(released: ReleasedMessage[], messages: Message[]): Refusal[] {
  return released.flatMap((old) => {
    const now = messages.find(({ kind }) => kind === old.kind);
    const breach = now ? breachOf(old, now) : 'is gone';
    return breach ? refusalBy('wire', now?.place ?? RECORD_PLACE, `The released message "${old.kind}" ${breach}`) : [];
  });
}
