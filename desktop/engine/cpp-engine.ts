import type { Canvas } from '../../shared/draw/canvas.ts';
import type { Sender } from '../../shared/link/beacon-of.ts';
import type { Body } from '../../shared/pet/pet.ts';
import type { CharacterId } from '../../shared/spec/characters.ts';
import type { PetEvent } from '../../shared/spec/events.ts';
import { PROBE_ARGUMENTS, PROBE_REQUESTS, type ProbeRequest } from '../../shared/spec/probe.ts';
import type { Settings } from '../../shared/spec/settings.ts';
import type { State } from '../../shared/spec/states.ts';
import { encodeSettings } from '../generated/settings.ts';
import { BODY_NAMES, CHARACTER_ID_NAMES, MODE_NAMES, PET_EVENT_NAMES, STATE_NAMES } from '../generated/words.ts';
import { instantiate, loadProgram } from '../wasm/programs.ts';
import type { Engine, SchemaName } from './engine.ts';

/** Hands one request to firmware/probe, and returns a copy of the reply. */
export type Probe = (request: Uint8Array) => ArrayBuffer;

/** The kind, the arguments, and the length of the text. */
const HEAD_BYTES = 4 * (PROBE_ARGUMENTS + 2);
const NO_TEXT = new Uint8Array();

export async function loadProbe(root?: string): Promise<Probe> {
  const probe = instantiate<Record<'request' | 'answer' | 'reply', () => number>>(await loadProgram('probe', root));
  const memory = new Uint8Array(probe.memory.buffer);
  return (request) => {
    memory.set(request, probe.request());
    const length = probe.answer();
    return probe.memory.buffer.slice(probe.reply(), probe.reply() + length);
  };
}

/** The generated C++. */
export class CppEngine implements Engine {
  constructor(private readonly probe: Probe) {}

  private ask(kind: ProbeRequest, args: number[] = [], text: Uint8Array = NO_TEXT): ArrayBuffer {
    const request = Buffer.allocUnsafe(HEAD_BYTES + text.length).fill(0);
    for (const [index, word] of [PROBE_REQUESTS.indexOf(kind), ...args].entries())
      request.writeInt32LE(word, 4 * index);
    request.writeInt32LE(text.length, HEAD_BYTES - 4);
    request.set(text, HEAD_BYTES);
    return this.probe(request);
  }

  reset(body: Body, settings: Settings, seed: number): void {
    this.ask('reset', [BODY_NAMES.indexOf(body), seed], Buffer.from(encodeSettings(settings)));
  }

  configure(settings: Settings): void {
    this.ask('configure', [], Buffer.from(encodeSettings(settings)));
  }

  event(event: PetEvent, session: number, minute: number): boolean {
    return new Int32Array(this.ask('event', [PET_EVENT_NAMES.indexOf(event), session, minute]))[0] !== 0;
  }

  advance(elapsedMs: number, minute: number): void {
    this.ask('advance', [elapsedMs, minute]);
  }

  steer(directionX: number, directionY: number): void {
    this.ask('steer', [directionX, directionY]);
  }

  lead(led: boolean): void {
    this.ask('lead', [Number(led)]);
  }

  touch(): void {
    this.ask('touch');
  }

  glance(): { state: State; calmForMs: number } {
    const [state, calmForMs] = new Int32Array(this.ask('glance'));
    return { state: STATE_NAMES[state], calmForMs };
  }

  dump(): Int32Array {
    return new Int32Array(this.ask('dump'));
  }

  beacon({ mode, device, boot, sequence, steering }: Sender): string {
    return Buffer.from(this.ask('beacon', [MODE_NAMES.indexOf(mode), device, boot, sequence, steering])).toString();
  }

  recode(schema: SchemaName, bytes: Uint8Array): string {
    return Buffer.from(this.ask(`recode${schema}`, [], bytes)).toString();
  }

  drawState(character: CharacterId, size: number, state: State, frame: number): Canvas {
    const reply = this.ask('drawState', [
      CHARACTER_ID_NAMES.indexOf(character),
      size,
      STATE_NAMES.indexOf(state),
      frame,
    ]);
    return { pixels: new Uint16Array(reply), width: size, height: size };
  }

  drawPet(character: CharacterId, size: number): Canvas {
    const reply = this.ask('drawPet', [CHARACTER_ID_NAMES.indexOf(character), size]);
    return { pixels: new Uint16Array(reply), width: size, height: size };
  }
}
