import { THE_PET } from '../../../shared/motion/scene.ts';
import { type DecisionMessage, PLAYHEAD_EVERY_MS } from '../../../shared/protocol/motion-messages.ts';
import { DeviceClock } from '../../device/link/device-clock.ts';
import type { DeviceLink } from '../../device/link/device-link.ts';
import type { Outgoing } from '../../device/link/messages.ts';
import type { Director } from '../../features/motions/director.ts';
import { SceneError } from '../../features/motions/edit-scene.ts';
import { usedBy } from '../../features/motions/scene-state.ts';
import { DanceSender } from './dance-sender.ts';
import type { DeviceEdits } from './device-edits.ts';
import { motionMessages, sceneMessage } from './scene-messages.ts';

/** Keeps a linked device's scene, playhead and dances in step with the desktop's, and takes its owner's choices. */
export class SceneSync {
  readonly dances: DanceSender;
  private clock = new DeviceClock();
  /** What the device has been told in this connection, and still holds. */
  private told = new Set<string>();
  private untold: Outgoing<'numbered'>[] = [];
  private hasChanged = true;
  private playheadInMs = 0;

  constructor(
    private readonly link: DeviceLink,
    private readonly director: Director,
    private readonly edits: DeviceEdits,
  ) {
    this.dances = new DanceSender(link, director.stored.library);
    director.on('change', this.noteChange);
    link.on('snapshot', ({ atMs }) => this.clock.hear(atMs)).on('heard', () => this.tell());
    link.on('decision', (decision) => {
      if (edits.take('motion', decision.serial, () => this.adopt(decision))) this.hasChanged = true;
    });
    link.on('connected', () => {
      this.clock = new DeviceClock();
      this.told.clear();
      this.hasChanged = true;
    });
  }

  stop(): void {
    this.director.off('change', this.noteChange);
  }

  /** After the director has advanced. */
  advance(elapsedMs: number): void {
    this.clock.advance(elapsedMs);
    if (this.director.nextFrameInMs !== undefined) this.playheadInMs -= elapsedMs;
    this.tell();
  }

  private readonly noteChange = (): void => {
    this.hasChanged = true;
    this.tell();
  };

  /** All of it can wait, and none of it stands in the way of an event or a card. */
  private tell(): void {
    const { link } = this;
    if (!link.hasSpareRoom) return;
    if (this.hasChanged) this.listUntold();
    while (link.hasSpareRoom && this.untold.length > 0) {
      const [message] = this.untold.splice(0, 1);
      this.told.add(JSON.stringify(message));
      this.playheadInMs = 0;
      link.send(...message);
    }
    if (link.hasSpareRoom && this.playheadInMs <= 0) this.tellPlayhead();
    this.dances.sendMore();
  }

  private listUntold(): void {
    const { scene, library } = this.director.stored;
    const all: Outgoing<'numbered'>[] = [['scene', sceneMessage(scene, library, this.edits.heard.motion)]];
    for (const motion of motionMessages(scene, library)) all.push(['motion', motion]);
    this.told = new Set(all.map((message) => JSON.stringify(message)).filter((text) => this.told.has(text)));
    this.untold = all.filter((message) => !this.told.has(JSON.stringify(message)));
    this.hasChanged = false;
    this.playheadInMs = 0;
  }

  private tellPlayhead(): void {
    const { playheads, stored } = this.director;
    const whenMs = this.clock.nowMs;
    if (whenMs === undefined) return;
    this.playheadInMs = PLAYHEAD_EVERY_MS;
    const motion = usedBy(stored.scene, THE_PET);
    this.link.send('playhead', { ...playheads.of(THE_PET), motion, whenMs });
  }

  /** One that can no longer be carried out counts as heard too, and the scene that follows undoes it on the device. */
  private adopt({ action, motion }: DecisionMessage): void {
    try {
      if (action) this.director.adopt({ do: action, motion, character: THE_PET });
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      console.error(`A choice of motion that was made on the Cardputer is undone. ${error.message}.`);
    }
    // A pin has replaced the device's copy of the pinned settings.
    if (action === 'pin') this.told.clear();
  }
}
