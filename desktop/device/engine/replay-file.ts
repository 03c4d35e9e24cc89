import * as z from 'zod';
import { EVENTS, type PetEvent } from '../../../shared/spec/events.ts';
import { DAY_MS } from '../../../shared/spec/limits.ts';

export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
const MAX_REPLAY_DAYS = 7;

export interface TimedEvent {
  line: number;
  atMs: number;
  event: PetEvent | 'end';
  session: number;
}

const AT_RULE = `"at" must be a number of milliseconds, from 0 to ${MAX_REPLAY_DAYS} days`;

const lineSchema = z.object(
  {
    at: z
      .number(AT_RULE)
      .min(0, AT_RULE)
      .max(MAX_REPLAY_DAYS * DAY_MS, AT_RULE),
    event: z.enum([...EVENTS, 'end'], {
      error: ({ input }) =>
        `${JSON.stringify(input)?.slice(0, 40) ?? 'nothing'} is not an event; use one of ${EVENTS.join(', ')}, end`,
    }),
    session: z.union([z.string(), z.number()], '"session" must be a text or a number').nullish(),
  },
  'each line must be one object, such as {"at":1000,"event":"turn-start"}',
);

function parseLine(text: string, line: number): z.infer<typeof lineSchema> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Error(`line ${line} is not JSON; each line must be one object, such as {"at":1000,"event":"turn-start"}`);
  }
  const parsed = lineSchema.safeParse(json);
  if (!parsed.success) throw new Error(`line ${line}: ${parsed.error.issues[0].message}`);
  return parsed.data;
}

/** Reads JSON Lines up to `end`. Sessions are numbered as they first appear, and events without one share one. */
export function parseReplay(text: string): TimedEvent[] {
  const events: TimedEvent[] = [];
  const sessions = new Map<string | undefined, number>();
  for (const [index, content] of text.split(/\r\n?|\n/).entries()) {
    if (content.trim() === '') continue;
    const line = index + 1;
    const { at, event, session } = parseLine(content, line);
    const atMs = Math.round(at);
    if (atMs < (events.at(-1)?.atMs ?? 0))
      throw new Error(`line ${line}: "at" goes back to ${at}; put the lines in order of time`);
    const name = session?.toString();
    if (!sessions.has(name)) sessions.set(name, sessions.size);
    events.push({ line, atMs, event, session: sessions.get(name) ?? 0 });
    if (event === 'end') break;
  }
  return events;
}
