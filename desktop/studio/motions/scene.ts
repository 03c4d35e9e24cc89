// The scene as the page knows it, and the ways to change it.
import { advancePlayhead, type Playhead } from '../../../shared/motion/playhead.ts';
import { isProcedural, THE_PET } from '../../../shared/motion/scene.ts';
import { PROCEDURAL_PHRASES } from '../../../shared/spec/motion-phrases.ts';
import { PROCEDURAL_MS, PROCEDURALS } from '../../../shared/spec/motions.ts';
import type { SceneRequest } from '../../motions/scene-schema.ts';
import { type MotionEntry, type SceneView, type Tuning, tuningOf } from '../../motions/scene-state.ts';
import { MotionFileError } from '../../motions/vmd/error.ts';
import { MAX_FILE_BYTES } from '../../motions/vmd/limits.ts';
import type { ListedCharacter } from '../characters/protocol.ts';
import { addressOf, ask, inTurn, request, send } from '../shell/calls.ts';
import { explain } from '../shell/refusals.ts';
import { Store } from '../shell/store.ts';
import { complain, tell } from '../shell/toasts.tsx';
import { say } from '../shell/words.ts';
import { ADD_MOTION, ORDER } from './protocol.ts';
import { WORDS } from './words.ts';

/** The place in the scene of the character whose panel shows. */
export const selectedCharacter = new Store(THE_PET);

/** What every panel is drawn from. */
export interface PanelProps {
  view: SceneView;
  /** The selected one. */
  character: number;
}

export function order(wish: SceneRequest): Promise<SceneView | undefined> {
  return send(ORDER, wish);
}

/** The change is made to the settings as they stand when its turn comes, so that quick changes do not undo each other. */
export function tune(character: number, motion: number, change: (tuning: Tuning) => Partial<Tuning>): Promise<unknown> {
  return inTurn(async () => {
    const { scene }: SceneView = await (await request(addressOf(ORDER))).json();
    const tuning = tuningOf(scene, character, motion);
    return ask(ORDER, { do: 'tune', character, motion, tuning: { ...tuning, ...change(tuning) } });
  });
}

/** Adds a VMD file to the library, and loads it. Either way, the user is told. */
export async function addMotionFile(file: File): Promise<MotionEntry | undefined> {
  try {
    if (file.size > MAX_FILE_BYTES) throw new MotionFileError('tooLarge');
    const { added } = await ask(ADD_MOTION, file);
    tell(say(WORDS.loadedNamed)(added.name));
    return added;
  } catch (error) {
    complain(`${file.name}\n${explain(error as Error)}`);
    return undefined;
  }
}

export function entryOf({ library }: SceneView, motion: number): MotionEntry | undefined {
  return library.find((entry) => entry.motion === motion);
}

/** A file goes by its id, which tells namesakes apart. */
export function nameOf(view: SceneView, motion: number): string {
  return isProcedural(motion) ? say(PROCEDURAL_PHRASES[PROCEDURALS[motion]]) : (entryOf(view, motion)?.id ?? '');
}

export function lengthOf(view: SceneView, motion: number): number {
  return isProcedural(motion) ? PROCEDURAL_MS[PROCEDURALS[motion]] : (entryOf(view, motion)?.lengthMs ?? 1);
}

/** The page and the pet share the computer's clock. */
export function playheadAt({ playheads, atEpochMs }: SceneView, character: number, nowMs: number): Playhead {
  const playhead = { ...playheads[character] };
  advancePlayhead(playhead, nowMs - atEpochMs);
  return playhead;
}

/** Who each character of the scene is. The pet stands in for one that has been uninstalled. */
export function castOf({ scene }: SceneView, listed: ListedCharacter[]): ListedCharacter[] {
  const pet = listed.find(({ isChosen }) => isChosen) ?? listed[0];
  return scene.characters.map((member) => listed.find(({ id }) => id === member.id) ?? pet);
}

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
