import { EventEmitter } from 'node:events';
import type { Act } from '../../../shared/motion/act.ts';
import { DANCE_FRAME_MS } from '../../../shared/motion/dance.ts';
import { performanceAfter } from '../../../shared/motion/performance.ts';
import { OWN_TIME, pausePlayhead, seekPlayhead, shownTimeMs } from '../../../shared/motion/playhead.ts';
import { isOccupying, SCENE_ACTIONS, type SceneAction, startsAfresh, THE_PET } from '../../../shared/motion/scene.ts';
import type { Pet } from '../../../shared/pet/pet.ts';
import type { CueMessage } from '../../../shared/spec/motions.ts';
import { actOf } from './act-of.ts';
import { leaversOf, SceneError } from './edit-scene.ts';
import { Playheads } from './playheads.ts';
import type { SceneEdit, SceneOrder } from './scene-schema.ts';
import { type SceneView, tuningOf, usedBy } from './scene-state.ts';
import type { StoredScene } from './stored-scene.ts';

/** How long a page's word holds that the stage is in view, or that music plays. */
const LEASE_MS = 5000;

/** Runs the scene: it takes orders from either platform, keeps the playheads going, and cues the pet. It has no clock of its own. */
export class Director extends EventEmitter<{ change: [] }> {
  readonly playheads: Playheads;
  private watchedForMs = 0;
  private music?: { tempo: number; forMs: number };
  private sinceFrameMs = 0;
  private petsAct?: Act;
  private petsMotion = 0;

  constructor(
    readonly stored: StoredScene,
    private readonly pet: { readonly own: Pet; cue(message: CueMessage): void },
  ) {
    super();
    this.playheads = new Playheads(stored.library);
    this.fit();
  }

  /** What the pet plays. It is the same object until there is something new to draw. */
  get act(): Act {
    const { scene, library } = this.stored;
    this.petsAct ??= actOf(scene, THE_PET, this.playheads.of(THE_PET), (motion) => library.danceOf(motion));
    return this.petsAct;
  }

  /** When `act` next changes by itself, if it does. */
  get nextFrameInMs(): number | undefined {
    const playhead = this.playheads.of(THE_PET);
    const isStill = playhead.isPaused || shownTimeMs(playhead, this.petsMotion) === OWN_TIME;
    return isStill ? undefined : DANCE_FRAME_MS - this.sinceFrameMs;
  }

  view(): SceneView {
    const { scene, library } = this.stored;
    const [playheads, keys] = [this.playheads.all(), this.playheads.keys()];
    return { scene, library: library.entries, playheads, keys, atEpochMs: Date.now() };
  }

  advance(elapsedMs: number): void {
    this.playheads.advance(elapsedMs);
    if (elapsedMs >= (this.nextFrameInMs ?? Number.POSITIVE_INFINITY)) this.petsAct = undefined;
    this.sinceFrameMs = (this.sinceFrameMs + elapsedMs) % DANCE_FRAME_MS;
    this.watchedForMs = Math.max(this.watchedForMs - elapsedMs, 0);
    if (this.music) this.music.forMs -= elapsedMs;
    if (this.music && this.music.forMs <= 0) this.obey({ do: 'music' });
    this.cue();
  }

  /** Throws, and changes nothing, if the order cannot be carried out. */
  obey(order: SceneOrder): void {
    if (order.do === 'watch') {
      this.watchedForMs = LEASE_MS;
      this.cue();
      return;
    }
    const petsPlace = (): string => JSON.stringify([this.petsMotion, this.playheads.of(THE_PET)]);
    const before = petsPlace();
    let isAskedToPerform = false;
    switch (order.do) {
      case 'music':
        if (!this.hearMusic(order.beat)) return;
        break;
      case 'play':
      case 'pause':
      case 'seek':
        isAskedToPerform = this.handle(order);
        break;
      default:
        isAskedToPerform = this.edit(order);
    }
    const isUnloading = order.do === 'unload' || order.do === 'remove';
    const change = { isAskedToPerform, hasMoved: petsPlace() !== before, isUnloading };
    this.cue(performanceAfter(change, this.pet.own, this.playheads.of(THE_PET), this.petsMotion));
    this.petsAct = undefined;
    this.emit('change');
  }

  /** Loads a motion that has just been added to the library. Says whether the scene had room for it. */
  welcome(motion: number): boolean {
    try {
      this.obey({ do: 'load', motion, character: THE_PET });
      return true;
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      this.emit('change');
      return false;
    }
  }

  /** A choice that was made on the device, which has cued the pet itself. Throws as `obey` does. */
  adopt(edit: SceneEdit): void {
    this.edit(edit);
    this.petsAct = undefined;
    this.emit('change');
  }

  /** Says whether the pet has started afresh. */
  private edit(edit: SceneEdit): boolean {
    const before = this.stored.scene;
    this.stored.edit(edit);
    for (const character of leaversOf(before, edit)) this.playheads.drop(character);
    this.fit();
    if (!isRuled(edit)) return false;
    const afresh = [...before.characters.keys()].filter((character) => {
      // Another character's choice is no choice of this one's.
      const action = edit.do === 'use' && character !== edit.character ? 'follow' : edit.do;
      return startsAfresh(action, usedBy(before, character), usedBy(this.stored.scene, character));
    });
    this.playheads.restart(afresh);
    return afresh.includes(THE_PET);
  }

  /** Says whether the pet has been played, or has started afresh. */
  private handle(order: SceneOrder & { do: 'play' | 'pause' | 'seek' }): boolean {
    const { character, motion } = order;
    const { scene } = this.stored;
    const isInUse = character < scene.characters.length && usedBy(scene, character) === motion;
    const hasStarted = !isInUse && this.edit({ do: 'use', motion, character });
    const playhead = this.playheads.of(character);
    if (order.do === 'seek') seekPlayhead(playhead, order.atMs);
    else pausePlayhead(playhead, order.do === 'pause');
    return hasStarted || (order.do === 'play' && playhead === this.playheads.of(THE_PET));
  }

  /** Says whether that has changed anything. */
  private hearMusic(beat?: { bpm: number; beats: number }): boolean {
    const tempoBefore = this.music?.tempo;
    this.music = beat && { tempo: Math.round(beat.bpm * 100), forMs: LEASE_MS };
    this.fit();
    const hasMoved = beat !== undefined && this.playheads.keepTo(beat.beats);
    return hasMoved || this.music?.tempo !== tempoBefore;
  }

  private fit(): void {
    const { scene, library } = this.stored;
    this.playheads.fit(scene, this.music?.tempo ?? 0);
    this.petsMotion = usedBy(scene, THE_PET);
    const { layers } = tuningOf(scene, THE_PET, this.petsMotion);
    library.forgetAllBut([this.petsMotion, ...layers.map(({ motion }) => motion)]);
  }

  private cue(performMs?: number): void {
    const { own } = this.pet;
    const occupied = isOccupying(this.petsMotion);
    const watched = this.watchedForMs > 0 || this.music !== undefined;
    if (performMs !== undefined || own.occupied !== occupied || own.watched !== watched)
      this.pet.cue({ occupied, watched, performMs });
  }
}

function isRuled(edit: SceneEdit): edit is Extract<SceneEdit, { do: SceneAction }> {
  return (SCENE_ACTIONS as readonly string[]).includes(edit.do);
}
