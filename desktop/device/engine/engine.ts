import type { Canvas } from '../../../shared/canvas/canvas.ts';
import type { Act } from '../../../shared/motion/act.ts';
import type { Platform } from '../../../shared/pet/pet.ts';
import type { Sender } from '../../../shared/protocol/beacon-of.ts';
import type { CharacterId } from '../../../shared/spec/characters.ts';
import type { PetEvent } from '../../../shared/spec/events.ts';
import type { CueMessage } from '../../../shared/spec/motions.ts';
import type { Settings } from '../../../shared/spec/settings.ts';
import type { State } from '../../../shared/spec/states.ts';
import type { Accessory } from '../../../shared/spec/weather.ts';
import type { SchemaName } from '../../generated/schemas.ts';

/** A built-in character, or a sprite pack. */
export type CharacterArt = CharacterId | Uint8Array;

/** One pet and its ledger, run either by shared/ itself or by the C++ that was generated from it. */
export interface Engine {
  reset(platform: Platform, settings: Settings, seed: number): void;
  configure(settings: Settings): void;
  /** False if the pet has no room for the session. */
  event(event: PetEvent, session: number, minute: number): boolean;
  advance(elapsedMs: number, minute: number): void;
  steer(directionX: number, directionY: number): void;
  lead(led: boolean): void;
  touch(): void;
  cue(message: CueMessage): void;
  /** What is in the slot of the characters that are drawn from now on. */
  setAct(act: Act): void;

  glance(): { state: State; calmForMs: number };
  /** Every member of the pet, the ledger and the look, as words. */
  dump(): Int32Array;
  beacon(sender: Sender): string;
  snapshot(): string;
  takeOver(snapshot: string): void;
  /** Decodes a record and encodes it again. Gives `foreign` or `malformed` if it does not decode. */
  recode(schema: SchemaName, bytes: Uint8Array): string;
  drawState(art: CharacterArt, size: number, state: State, frame: number, accessory?: Accessory): Canvas;
  drawPet(art: CharacterArt, size: number, accessory?: Accessory): Canvas;
  /** One text as a card, a bubble and a menu. */
  drawPanels(text: Uint8Array, scroll: number): Canvas;
}

export type EngineName = 'ts' | 'cpp';

export async function loadEngine(name: EngineName): Promise<Engine> {
  if (name === 'ts') return new (await import('./ts-engine.ts')).TsEngine();
  const { CppEngine, loadProbe } = await import('./cpp-engine.ts');
  return new CppEngine(await loadProbe());
}
