import { type Decision, decide, MAX_DECISIONS, replayDecisions } from '../motion/decisions.ts';
import {
  type Choice,
  type MotionScene,
  newMotionScene,
  rebuiltScene,
  SCENE_ACTIONS,
  THE_PET,
} from '../motion/scene.ts';
import { wrapAdd } from '../runtime/integer.ts';
import { List } from '../runtime/list.ts';
import { overwrite } from '../runtime/value.ts';
import { LARGEST_INTEGER } from '../spec/limits.ts';
import { MAX_LOADED } from '../spec/motions.ts';
import { appendHexNumber, HEX_WORD_BYTES, hexByteCount, hexNumberAt } from './hex-list.ts';
import { DECISION_BYTES, type DecisionMessage, type SceneMessage, type SceneRecord } from './motion-messages.ts';

function toldScene(hex: string, defaultMotion: number, chosen: number, isPinned: boolean): MotionScene {
  const loaded: List<number, typeof MAX_LOADED> = new List(MAX_LOADED);
  for (let at = 0; at < hexByteCount(hex); at += HEX_WORD_BYTES) loaded.push(hexNumberAt(hex, at));
  const choices: List<Choice, 1> = new List(1);
  choices.push({ motion: chosen, isPinned });
  return rebuiltScene(loaded, defaultMotion, choices);
}

function isSameForPet(scene: MotionScene, other: MotionScene): boolean {
  const choice = scene.choices.at(THE_PET);
  return (
    choice.motion === other.choices.at(THE_PET).motion &&
    choice.isPinned === other.choices.at(THE_PET).isPinned &&
    scene.defaultMotion === other.defaultMotion &&
    scene.loaded.length === other.loaded.length &&
    scene.loaded.every((each, index) => each === other.loaded.at(index))
  );
}

/** The device's scene: the desktop's, with the choices made on the device that the desktop has yet to hear. */
export class SceneKeeper {
  readonly scene: MotionScene = newMotionScene();
  isUnsaved = false;
  private readonly decisions: List<Decision, typeof MAX_DECISIONS> = new List(MAX_DECISIONS);
  /** The number of the first decision. It starts at random, so that none is taken for one from before an erasing. */
  private serial?: number;

  get isAheadOfDesktop(): boolean {
    return this.decisions.length > 0;
  }

  /** What to send while it is ahead. */
  get firstDecision(): DecisionMessage {
    const first = this.decisions.at(0);
    return { serial: this.serial ?? 0, action: first.action, motion: first.motion };
  }

  /** False if the rules refuse it. */
  choose(decision: Decision, randomBits: number): boolean {
    if (!decide(this.scene, this.decisions, decision)) return false;
    if (this.serial === undefined) this.serial = randomBits & LARGEST_INTEGER;
    this.isUnsaved = true;
    return true;
  }

  hear(message: SceneMessage): void {
    const serial = this.serial ?? 0;
    if (this.isAheadOfDesktop && message.heard === serial) {
      this.decisions.removeAt(0);
      this.serial = wrapAdd(serial, 1) & LARGEST_INTEGER;
      this.isUnsaved = true;
    }
    const scene = toldScene(message.loaded.toString(), message.defaultMotion, message.chosen, message.isPinned);
    replayDecisions(scene, this.decisions);
    if (!isSameForPet(scene, this.scene)) this.isUnsaved = true;
    overwrite(this.scene, scene);
  }

  restore(record: SceneRecord): void {
    overwrite(this.scene, toldScene(record.loaded.toString(), record.defaultMotion, record.chosen, record.isPinned));
    this.serial = record.serial;
    const hex = record.decisions.toString();
    for (let at = 0; at < hexByteCount(hex); at += DECISION_BYTES) {
      const action = SCENE_ACTIONS[hexNumberAt(hex, at + HEX_WORD_BYTES, 1) % SCENE_ACTIONS.length];
      this.decisions.push({ action, motion: hexNumberAt(hex, at) });
    }
  }

  /** Fills in an empty record. */
  save(record: SceneRecord): void {
    const choice = this.scene.choices.at(THE_PET);
    for (const motion of this.scene.loaded) appendHexNumber(record.loaded, motion);
    record.defaultMotion = this.scene.defaultMotion;
    record.chosen = choice.motion;
    record.isPinned = choice.isPinned;
    for (const decision of this.decisions) {
      appendHexNumber(record.decisions, decision.motion);
      appendHexNumber(record.decisions, SCENE_ACTIONS.indexOf(decision.action), 1);
    }
    record.serial = this.serial;
    this.isUnsaved = false;
  }
}
