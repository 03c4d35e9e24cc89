// Edits to the scene's data. Which motion is loaded, the default or in use is left to the rules in shared/motion.
import {
  changeScene,
  isProcedural,
  type MotionScene,
  rebuiltScene,
  type SceneAction,
  type SceneVerdict,
  THE_PET,
} from '../../../shared/motion/scene.ts';
import { List } from '../../../shared/runtime/list.ts';
import { MAX_CHARACTERS, MAX_LOADED_FILES } from '../../../shared/spec/motions.ts';
import type { SceneEdit } from './scene-schema.ts';
import {
  choiceOf,
  MAX_PRESETS,
  newMember,
  newSceneState,
  type OwnSettings,
  ruledPart,
  type SceneState,
  type Tuning,
  tuningOf,
  tuningOwner,
} from './scene-state.ts';

export type Refusal =
  Exclude<SceneVerdict, 'done'> | 'noMotion' | 'builtIn' | 'noCharacter' | 'crowded' | 'thePet' | 'presetsFull';

const CAUSES: Record<Refusal, string> = {
  notLoaded: 'That motion is not loaded. Load it first',
  alwaysLoaded: '"none" is always loaded',
  full: `At most ${MAX_LOADED_FILES} motion files can be loaded. Unload one first`,
  noMotion: 'The library has no such motion',
  builtIn: 'A motion that comes with Twinpet can be unloaded, but not removed',
  noCharacter: 'The scene has no such character',
  crowded: `A scene holds at most ${MAX_CHARACTERS} characters`,
  thePet: 'The pet cannot leave the scene',
  presetsFull: `At most ${MAX_PRESETS} presets can be kept. Delete one first`,
};

export class SceneError extends Error {
  constructor(readonly reason: Refusal) {
    super(CAUSES[reason]);
  }
}

/** Whether the library has a file motion. */
type HasFile = (motion: number) => boolean;

function setRuledPart(scene: SceneState, ruled: MotionScene): void {
  scene.loaded = [...ruled.loaded];
  scene.defaultMotion = ruled.defaultMotion;
  for (const [index, member] of scene.characters.entries()) {
    const { motion: chosen, isPinned } = ruled.choices.at(index);
    Object.assign(member, { chosen, isPinned });
  }
}

function listOf<T>(items: T[]): List<T, number> {
  const list = new List<T, number>(items.length);
  for (const item of items) list.push(item);
  return list;
}

/** The rules know only the pin of the moment. A character remembers the others, and the settings of each. */
function act(scene: SceneState, asked: SceneAction, motion: number, character: number): void {
  const member = scene.characters[character];
  const action = asked === 'use' && member.pins.includes(motion) ? 'pin' : asked;
  if (action === 'unpin') member.pins = member.pins.filter((pinned) => pinned !== member.chosen);
  if (action === 'pin') {
    member.tunings[motion] ??= structuredClone(tuningOf(scene, character, motion));
    member.pins = [...new Set([...member.pins, motion])];
  }
  const ruled = ruledPart(scene);
  const verdict = changeScene(ruled, action, motion, character);
  if (verdict !== 'done') throw new SceneError(verdict);
  setRuledPart(scene, ruled);
}

/** The places of the characters that an edit removes, from the last. */
export function leaversOf({ characters }: SceneState, edit: SceneEdit): number[] {
  if (edit.do === 'removeCharacter') return [edit.character];
  return edit.do === 'sendOff' ? [...characters.keys()].filter((at) => characters[at].id === edit.id).reverse() : [];
}

function leave(scene: SceneState, character: number): void {
  const [{ id, tunings, pins }] = scene.characters.splice(character, 1);
  if (id && Object.keys(tunings).length > 0) scene.offstage.unshift({ id, tunings, pins });
}

function enter(scene: SceneState, id: string): void {
  const at = scene.offstage.findIndex((gone) => gone.id === id);
  scene.characters.push({ ...newMember(id), ...(at < 0 ? {} : scene.offstage.splice(at, 1)[0]) });
}

function withLayersIn(tuning: Tuning, hasFile: HasFile): Tuning {
  return { ...tuning, layers: tuning.layers.filter(({ motion }) => hasFile(motion)) };
}

/** The nearest scene that keeps the rules and names only motions that there are, even if the file was edited by hand. */
export function soundScene(stored: SceneState, hasFile: HasFile): SceneState {
  const exists = (motion: number): boolean => isProcedural(motion) || hasFile(motion);
  const kept = (tunings: Record<number, Tuning>): Record<number, Tuning> =>
    Object.fromEntries(
      Object.entries(tunings)
        .filter(([motion]) => exists(Number(motion)))
        .map(([motion, tuning]) => [motion, withLayersIn(tuning, hasFile)]),
    );
  const own = ({ tunings, pins }: OwnSettings): OwnSettings => ({ tunings: kept(tunings), pins: pins.filter(exists) });
  const scene: SceneState = {
    ...newSceneState(),
    characters: stored.characters.map((member) => ({ ...newMember(member.id), ...own(member) })),
    offstage: stored.offstage.map((gone) => ({ id: gone.id, ...own(gone) })),
    tunings: kept(stored.tunings),
    presets: stored.presets.map(({ name, tuning }) => ({ name, tuning: withLayersIn(tuning, hasFile) })),
  };
  const [loaded, choices] = [listOf(stored.loaded.filter(exists)), listOf(stored.characters.map(choiceOf))];
  setRuledPart(scene, rebuiltScene(loaded, stored.defaultMotion, choices));
  // A file of the first release has no list of pins.
  for (const { chosen, isPinned, pins } of scene.characters) if (isPinned && !pins.includes(chosen)) pins.push(chosen);
  return scene;
}

function refuseIf(condition: boolean, reason: Refusal): void {
  if (condition) throw new SceneError(reason);
}

/** The scene after an edit. Throws a `SceneError` if the edit cannot be made. */
export function editedScene(before: SceneState, edit: SceneEdit, hasFile: HasFile): SceneState {
  const scene = structuredClone(before);
  if ('character' in edit) refuseIf(edit.character >= scene.characters.length, 'noCharacter');
  if ('motion' in edit) refuseIf(!isProcedural(edit.motion) && !hasFile(edit.motion), 'noMotion');
  switch (edit.do) {
    case 'tune':
      tuningOwner(scene, edit.character, edit.motion).tunings[edit.motion] = withLayersIn(
        edit.tuning,
        (layer) => !isProcedural(edit.motion) && hasFile(layer),
      );
      break;
    case 'savePreset':
    case 'deletePreset':
      scene.presets = scene.presets.filter(({ name }) => name !== edit.name);
      if (edit.do === 'savePreset') scene.presets.push({ name: edit.name, tuning: withLayersIn(edit.tuning, hasFile) });
      refuseIf(scene.presets.length > MAX_PRESETS, 'presetsFull');
      break;
    case 'addCharacter':
      refuseIf(scene.characters.length === MAX_CHARACTERS, 'crowded');
      enter(scene, edit.id);
      break;
    case 'removeCharacter':
    case 'sendOff':
      for (const character of leaversOf(before, edit)) {
        refuseIf(character === THE_PET, 'thePet');
        leave(scene, character);
      }
      break;
    case 'remove':
      return soundScene(scene, (motion) => motion !== edit.motion && hasFile(motion));
    default:
      act(scene, edit.do, edit.motion, edit.character);
  }
  return scene;
}
