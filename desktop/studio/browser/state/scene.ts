// The scene as the page knows it, and the ways to change it.
import { advancePlayhead, type Playhead, passLengthMs } from '../../../../shared/motion/playhead.ts';
import { isProcedural, THE_PET } from '../../../../shared/motion/scene.ts';
import { PROCEDURALS } from '../../../../shared/spec/motions.ts';
import { PROCEDURAL_PHRASES } from '../../../../shared/ui/phrases/motion-phrases.ts';
import type { SceneRequest } from '../../../features/motions/scene-schema.ts';
import { type MotionEntry, type SceneView, type Tuning, tuningOf } from '../../../features/motions/scene-state.ts';
import type { ListedCharacter } from '../../protocol/characters.ts';
import { EDIT_SCENE } from '../../protocol/scene.ts';
import { addressOf, ask, inTurn, request, send } from '../client/calls.ts';
import { Store } from '../core/store.ts';
import { say } from '../core/words.ts';

/** The key of the character whose panel shows. */
export const selectedKey = new Store(THE_PET);

/** Its place in the scene, or the pet's once it has left. */
export const selectedIn = ({ keys }: SceneView): number => Math.max(keys.indexOf(selectedKey.value), THE_PET);

/** What every panel is drawn from. */
export interface PanelProps {
  view: SceneView;
  /** The selected one. */
  character: number;
}

export function editScene(edit: SceneRequest): Promise<SceneView | undefined> {
  return send(EDIT_SCENE, edit);
}

async function latestView(): Promise<SceneView> {
  return (await request(addressOf(EDIT_SCENE))).json();
}

/** The change is made to the settings as they stand when its turn comes, so that quick changes do not undo each other. */
export function tune(character: number, motion: number, change: (tuning: Tuning) => Partial<Tuning>): Promise<unknown> {
  return inTurn(async () => {
    const { scene } = await latestView();
    const tuning = tuningOf(scene, character, motion);
    return ask(EDIT_SCENE, { do: 'tune', character, motion, tuning: { ...tuning, ...change(tuning) } });
  });
}

/** From wherever it has got to when its turn comes, so that quick steps add up. */
export function seekBy(character: number, motion: number, stepMs: number): Promise<unknown> {
  return inTurn(async () => {
    const { playheads } = await latestView();
    return ask(EDIT_SCENE, { do: 'seek', character, motion, atMs: Math.max(playheads[character].atMs + stepMs, 0) });
  });
}

export function entryOf({ library }: SceneView, motion: number): MotionEntry | undefined {
  return library.find((entry) => entry.motion === motion);
}

/** A file goes by its id, which tells namesakes apart. */
export function nameOf(view: SceneView, motion: number): string {
  return isProcedural(motion) ? say(PROCEDURAL_PHRASES[PROCEDURALS[motion]]) : (entryOf(view, motion)?.id ?? '');
}

export function lengthOf(view: SceneView, motion: number): number {
  return passLengthMs(motion, entryOf(view, motion)?.lengthMs);
}

/** The page and the pet share the computer's clock. */
export function playheadAt({ playheads, atEpochMs }: SceneView, character: number, nowMs: number): Playhead {
  const playhead = { ...playheads[character] };
  advancePlayhead(playhead, nowMs - atEpochMs);
  return playhead;
}

/** Who each character of the scene is. The pet stands in for one that has been uninstalled. */
export function charactersIn({ scene }: SceneView, listed: ListedCharacter[]): ListedCharacter[] {
  const pet = listed.find(({ isChosen }) => isChosen) ?? listed[0];
  return scene.characters.map((member) => listed.find(({ id }) => id === member.id) ?? pet);
}

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
