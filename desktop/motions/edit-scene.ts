// Edits to the scene's data. Which motion is loaded, the default or in use is left to the rules in shared/motion.
import {
  changeScene,
  FOLLOWS,
  isProcedural,
  type SceneAction,
  type SceneVerdict,
  THE_PET,
} from '../../shared/motion/scene.ts';
import { MAX_CHARACTERS, MAX_LOADED_FILES } from '../../shared/spec/motions.ts';
import type { SceneEdit } from './scene-schema.ts';
import {
  MAX_PRESETS,
  newMember,
  newSceneState,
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

function applyRules(scene: SceneState, action: SceneAction, motion: number, character: number): SceneVerdict {
  const copied = tuningOf(scene, character, motion);
  const ruled = ruledPart(scene);
  const verdict = changeScene(ruled, action, motion, character);
  scene.loaded = [...ruled.loaded];
  scene.defaultMotion = ruled.defaultMotion;
  for (const [index, member] of scene.characters.entries()) {
    const { motion: chosen, isPinned } = ruled.choices.at(index);
    Object.assign(member, { chosen, isPinned });
    for (const tuned of Object.keys(member.tunings).map(Number))
      if (tuningOwner(scene, index, tuned) !== member) delete member.tunings[tuned];
  }
  if (action === 'pin' && verdict === 'done') scene.characters[character].tunings[motion] = structuredClone(copied);
  return verdict;
}

function withLayersIn(tuning: Tuning, hasFile: HasFile): Tuning {
  return { ...tuning, layers: tuning.layers.filter(({ motion }) => hasFile(motion)) };
}

/**
 * The nearest scene that keeps the rules and names only motions that there are.
 * It is built by the rules themselves, so a file that was edited by hand cannot break them.
 */
export function soundScene(stored: SceneState, hasFile: HasFile): SceneState {
  const exists = (motion: number): boolean => isProcedural(motion) || hasFile(motion);
  const kept = (tunings: Record<number, Tuning>): Record<number, Tuning> =>
    Object.fromEntries(
      Object.entries(tunings)
        .filter(([motion]) => exists(Number(motion)))
        .map(([motion, tuning]) => [motion, withLayersIn(tuning, hasFile)]),
    );
  const scene: SceneState = {
    ...newSceneState(),
    characters: stored.characters.map(({ id }) => newMember(id)),
    tunings: kept(stored.tunings),
    presets: stored.presets.map(({ name, tuning }) => ({ name, tuning: withLayersIn(tuning, hasFile) })),
  };
  for (const motion of stored.loaded.filter(exists)) applyRules(scene, 'load', motion, THE_PET);
  applyRules(scene, 'default', stored.defaultMotion, THE_PET);
  for (const [index, { chosen, isPinned }] of stored.characters.entries())
    if (chosen !== FOLLOWS) applyRules(scene, isPinned ? 'pin' : 'use', chosen, index);
  for (const [index, member] of scene.characters.entries())
    Object.assign(member.tunings, kept(stored.characters[index].tunings));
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
      refuseIf(scene.characters.push(newMember(edit.id)) > MAX_CHARACTERS, 'crowded');
      break;
    case 'removeCharacter':
      refuseIf(edit.character === THE_PET, 'thePet');
      scene.characters.splice(edit.character, 1);
      break;
    case 'remove':
      return soundScene(scene, (motion) => motion !== edit.motion && hasFile(motion));
    default: {
      const verdict = applyRules(scene, edit.do, edit.motion, edit.character);
      if (verdict !== 'done') throw new SceneError(verdict);
    }
  }
  return scene;
}
