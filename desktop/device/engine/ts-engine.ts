import type { Canvas } from '../../../shared/canvas/canvas.ts';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { type Act, noAct } from '../../../shared/motion/act.ts';
import { calmForMs } from '../../../shared/pet/advance.ts';
import { cue } from '../../../shared/pet/cue.ts';
import { growByEvent, growByTime } from '../../../shared/pet/grow.ts';
import { newLedger } from '../../../shared/pet/ledger.ts';
import { type Look, lookOf, plainLook } from '../../../shared/pet/look.ts';
import { configure, newPet } from '../../../shared/pet/new-pet.ts';
import type { Platform } from '../../../shared/pet/pet.ts';
import { setLed, steer, touch } from '../../../shared/pet/touch.ts';
import { beaconOf, type Sender } from '../../../shared/protocol/beacon-of.ts';
import { takeOver } from '../../../shared/protocol/hand-over.ts';
import { snapshotOf } from '../../../shared/protocol/snapshot-of.ts';
import { defaults } from '../../../shared/runtime/schema.ts';
import type { PetEvent } from '../../../shared/spec/events.ts';
import type { CueMessage } from '../../../shared/spec/motions.ts';
import { SETTINGS, type Settings } from '../../../shared/spec/settings.ts';
import type { State } from '../../../shared/spec/states.ts';
import type { Accessory } from '../../../shared/spec/weather.ts';
import { drawSampler, SAMPLER_SIZE } from '../../../shared/ui/sampler.ts';
import { paintPack, paintPet } from '../../base/picture/paint.ts';
import { newCanvas } from '../../base/picture/rgba.ts';
import { decode, encode } from '../../base/wire/codec.ts';
import { encodeBeacon } from '../../generated/beacon.ts';
import { FONT } from '../../generated/font.ts';
import { SCHEMAS, type SchemaName } from '../../generated/schemas.ts';
import { decodeSnapshot, encodeSnapshot } from '../../generated/snapshot.ts';
import type { CharacterArt, Engine } from './engine.ts';
import { flatten } from './flatten.ts';

function paintArt(art: CharacterArt, look: Look, size: number, act: Act): Canvas {
  return typeof art === 'string' ? paintPet(RIGS[art], look, size, act) : paintPack(art, look, size, act);
}

/** shared/, run as it is written. */
export class TsEngine implements Engine {
  private pet = newPet('desktop', defaults(SETTINGS), 0);
  private ledger = newLedger();
  private act = noAct();

  reset(platform: Platform, settings: Settings, seed: number): void {
    this.pet = newPet(platform, settings, seed);
    this.ledger = newLedger();
  }

  configure(settings: Settings): void {
    configure(this.pet, settings);
  }

  event(event: PetEvent, session: number, minute: number): boolean {
    return growByEvent(this.pet, this.ledger, event, session, minute);
  }

  advance(elapsedMs: number, minute: number): void {
    growByTime(this.pet, this.ledger, elapsedMs, minute);
  }

  steer(directionX: number, directionY: number): void {
    steer(this.pet, directionX, directionY);
  }

  lead(led: boolean): void {
    setLed(this.pet, led);
  }

  touch(): void {
    touch(this.pet);
  }

  cue(message: CueMessage): void {
    cue(this.pet, message);
  }

  setAct(act: Act): void {
    this.act = act;
  }

  glance(): { state: State; calmForMs: number } {
    return { state: this.pet.state, calmForMs: calmForMs(this.pet) };
  }

  dump(): Int32Array {
    return flatten(this.pet, this.ledger, lookOf(this.pet));
  }

  beacon(sender: Sender): string {
    return encodeBeacon(beaconOf(this.pet, sender));
  }

  snapshot(): string {
    return encodeSnapshot(snapshotOf(this.pet));
  }

  takeOver(snapshot: string): void {
    const decoded = decodeSnapshot(Buffer.from(snapshot));
    if (decoded.result !== 'ok') throw new Error(decoded.cause);
    takeOver(this.pet, decoded.record);
  }

  recode(schema: SchemaName, bytes: Uint8Array): string {
    const decoded = decode(SCHEMAS[schema], bytes);
    return decoded.result === 'ok' ? encode(SCHEMAS[schema], decoded.record) : decoded.result;
  }

  drawState(art: CharacterArt, size: number, state: State, frame: number, accessory: Accessory = 'none'): Canvas {
    return paintArt(art, { ...plainLook(state, frame), accessory }, size, this.act);
  }

  drawPet(art: CharacterArt, size: number, accessory: Accessory = 'none'): Canvas {
    return paintArt(art, { ...lookOf(this.pet), accessory }, size, this.act);
  }

  drawPanels(text: Uint8Array, scroll: number): Canvas {
    const canvas = newCanvas(SAMPLER_SIZE, SAMPLER_SIZE);
    const items = (['chosen', 'more'] as const).map((sign) => ({ label: text, sign }));
    drawSampler(canvas, FONT, items, scroll);
    return canvas;
  }
}
