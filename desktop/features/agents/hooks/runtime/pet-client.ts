// What twinpet-hook.sh does, for code that runs in Node or Bun. Nothing here throws or prints.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PET_FILE, PING_PATH, STALLED_FILE } from '../../../../base/running-pet/hook-files.ts';
import { type Exchange, exchange } from './exchange.ts';
import { COLLECT_PATH, LISTEN_MS, LISTEN_PATH, type Order } from './order.ts';
import { OrderListener } from './order-listener.ts';

const DEADLINE_MS = { awake: 500, stalled: 100, question: 570_000, check: 2000, order: 5000 };
const CHECK_EVERY_MS = 1000;
const MAX_BACKLOG = 200;

interface Pet {
  proof: string;
  post(path: string, body: Buffer, signal: AbortSignal): Exchange;
}

function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** What follows the proof in a response. Nothing if it is not the real pet's. */
function answerIn(response: string, { proof }: Pet): string | undefined {
  const opening = `\r\n\r\n${proof}\n`;
  return response.includes(opening) ? response.slice(response.indexOf(opening) + opening.length) : undefined;
}

export class PetClient {
  private queue: Promise<unknown> = Promise.resolve();
  private backlog = 0;
  private readonly path: string;

  constructor(
    private readonly home: string,
    private readonly agent: string,
    query: Record<string, string>,
  ) {
    this.path = `/hooks/${agent}?${new URLSearchParams(query)}`;
  }

  /** Returns at once. Events reach the pet in order. */
  tell(event: object): void {
    this.enqueue(event, (pet, body) => this.report(pet, this.path, body));
  }

  /** Tells an event, and gives the order that the pet has for its session, if any. */
  async tellAndCollect(event: object): Promise<string | undefined> {
    const ticket = await this.enqueue(event, (pet, body) => this.report(pet, `${this.path}&steer=1`, body));
    return ticket ? this.call(COLLECT_PATH, { ticket }) : undefined;
  }

  /** It never keeps the agent's process from ending. */
  listener(obey: (order: Order) => Promise<boolean>): OrderListener {
    return new OrderListener(this.agent, {
      call: (path, body) => this.call(path, body),
      sleep: (ms) => setTimeout(ms, undefined, { ref: false }),
      obey,
    });
  }

  /** The real pet's decision, or else an empty text. Aborting withdraws the question. */
  async ask(event: object, question = new AbortController()): Promise<string> {
    let decision: Promise<string | undefined> | undefined;
    await this.enqueue(event, async (pet, body) => {
      const { sent, response } = pet.post(`${this.path}&answer=1`, body, question.signal);
      void this.withdrawIfHung(pet, question);
      decision = response.then((text) => answerIn(text, pet));
      await sent;
    });
    const text = (await decision) ?? '';
    question.abort();
    return text;
  }

  /** Gives the last events a moment to leave. */
  async flush(): Promise<void> {
    await Promise.race([this.queue, setTimeout(DEADLINE_MS.awake, undefined, { ref: false })]);
  }

  private async report(pet: Pet, path: string, body: Buffer): Promise<string | undefined> {
    const marker = join(this.home, STALLED_FILE);
    const wasStalled = Boolean(attempt(() => statSync(marker).size));
    const deadline = AbortSignal.timeout(wasStalled ? DEADLINE_MS.stalled : DEADLINE_MS.awake);
    const response = await pet.post(path, body, deadline).response;
    if (response === '' && deadline.aborted && !wasStalled) writeFileSync(marker, 'stalled\n');
    return answerIn(response, pet);
  }

  private async call(path: string, body: object): Promise<string | undefined> {
    const pet = attempt(() => this.findPet());
    if (!pet) return undefined;
    const waits = path === LISTEN_PATH;
    const deadline = AbortSignal.timeout(DEADLINE_MS.order + (waits ? LISTEN_MS : 0));
    const { response, unref } = pet.post(path, Buffer.from(JSON.stringify(body)), deadline);
    if (waits) unref();
    return answerIn(await response, pet);
  }

  private enqueue(event: object, send: (pet: Pet, body: Buffer) => Promise<unknown>): Promise<unknown> | undefined {
    const pet = this.backlog < MAX_BACKLOG && attempt(() => this.findPet());
    const body = pet && attempt(() => (Buffer.isBuffer(event) ? event : Buffer.from(JSON.stringify(event))));
    if (!body) return undefined;
    this.backlog++;
    this.queue = this.queue
      .then(() => send(pet, body))
      .catch(() => {})
      .finally(() => this.backlog--);
    return this.queue;
  }

  /** Throws unless its process lives. */
  private findPet(): Pet {
    const [pid, port, proof] = readFileSync(join(this.home, PET_FILE), 'utf8').trim().split(' ');
    const token = readFileSync(join(this.home, 'token'), 'utf8').trim();
    process.kill(Number(pid), 0);
    return { proof, post: (path, body, signal) => exchange(Number(port), token, path, body, signal) };
  }

  private async withdrawIfHung(pet: Pet, question: AbortController): Promise<void> {
    const { signal } = question;
    for (let waitedMs = 0; waitedMs < DEADLINE_MS.question; waitedMs += CHECK_EVERY_MS) {
      await setTimeout(CHECK_EVERY_MS, undefined, { signal }).catch(() => {});
      // Any reply at all shows that the pet is awake.
      const ping = (): Exchange => pet.post(PING_PATH, Buffer.from('{}'), AbortSignal.timeout(DEADLINE_MS.check));
      if (signal.aborted || !(await ping().response)) break;
    }
    question.abort();
  }
}
