import { beaconOf } from '../../shared/link/beacon-of.ts';
import { carryOn, keepOwnFacts } from '../../shared/link/hand-over.ts';
import { snapshotOf } from '../../shared/link/snapshot-of.ts';
import { advance } from '../../shared/pet/advance.ts';
import { type Look, lookOf } from '../../shared/pet/look.ts';
import { configure, newPet } from '../../shared/pet/new-pet.ts';
import { GROUND_EDGE, type Pet } from '../../shared/pet/pet.ts';
import { isInTurn } from '../../shared/pet/sessions.ts';
import { faceTowards, setLed } from '../../shared/pet/touch.ts';
import { copy } from '../../shared/runtime/value.ts';
import { type Beacon, WIRE_EDGE } from '../../shared/spec/beacon.ts';
import type { PetEvent } from '../../shared/spec/events.ts';
import { PET_SIZE } from '../../shared/spec/screen.ts';
import type { Settings } from '../../shared/spec/settings.ts';
import type { Report, Snapshot } from '../../shared/spec/snapshot.ts';
import { TABLE } from '../../shared/spec/table.ts';
import { ACCESSORY_FOR, WEATHER_KEEPS_MS } from '../../shared/spec/weather.ts';
import type { Character } from '../characters/character.ts';
import { type Deed, doDeed } from '../link/deed.ts';
import { DeviceTracker } from '../link/device-tracker.ts';
import { Mirror } from '../link/mirror.ts';
import { Twin } from '../link/twin.ts';
import type { Point, Rect } from '../overlay/window.ts';
import { frameShown } from '../picture/paint.ts';
import { Grip } from './grip.ts';
import { Placement } from './placement.ts';
import { SessionNames } from './session-names.ts';
import type { PetStatus } from './status.ts';

/** Stands in for the screen until a window reports the real one, and for good when there is none. */
const IMAGINED_SCREEN: Rect = { x: 0, y: 0, width: 1920, height: 1080 };
/** A stroll across the whole of the pet's ground covers this many of its own widths on the desktop. */
const GROUND_IN_PETS = 2;

export interface DesktopPetOptions {
  character: Character;
  settings: Settings;
  seed: number;
  parkedAt?: Point;
  onParked?: (at: Point | undefined) => void;
}

/** The desktop's body: who leads, what shows, and where. It has no clock, socket or window of its own. */
export class DesktopPet {
  readonly tracker = new DeviceTracker();
  readonly placement: Placement;
  character: Character;
  settings: Settings;
  isParked: boolean;
  /** It holds still, as while its menu is open. */
  isAttending = false;

  readonly sessions: SessionNames;
  onDeed?: (deed: Deed) => void;

  /** A twin keeps it equal to a paired device's pet. Under a mirror it runs on, for what that device cannot know of. */
  private readonly own: Pet;
  /** What the desktop itself has begun and not yet ended. */
  private readonly facts = { drag: false, talk: false };
  private twin?: Twin;
  private mirror?: Mirror;
  private isHeld = false;
  private grip?: Grip;
  /** The last beacon, from any device, and its age. */
  private last?: Beacon;
  private lastAgeMs = 0;

  constructor(private readonly options: DesktopPetOptions) {
    this.character = options.character;
    this.settings = options.settings;
    this.isParked = options.parkedAt !== undefined;
    this.own = newPet('desktop', options.settings, options.seed);
    this.sessions = new SessionNames(this.own);
    const start = options.parkedAt ?? { x: this.own.x / GROUND_EDGE, y: this.own.y / GROUND_EDGE };
    this.placement = new Placement(start, IMAGINED_SCREEN, PET_SIZE);
    this.configure(options.settings);
  }

  configure(settings: Settings): void {
    this.settings = settings;
    this.placement.petSize = PET_SIZE * settings.size;
    configure(this.own, { ...settings, strolls: settings.strolls && (!this.isParked || this.twin !== undefined) });
  }

  /** Says whether the beacon was taken. */
  hear(beacon: Beacon, address: string): boolean {
    const verdict = this.tracker.judge(beacon, address);
    if (verdict !== 'fresh') return verdict === 'repeat';
    if (!this.mirror) setLed(this.own, false);
    this.mirror ??= new Mirror(this.own);
    this.mirror.hear(beacon);
    this.shadowDevice();
    this.takeIn(beacon);
    return true;
  }

  /** Takes a paired device's snapshot. `unseen` are the deeds that it does not yet show. */
  follow(snapshot: Snapshot, report: Report, unseen: Deed[]): void {
    if (!this.twin) {
      this.twin = new Twin(this.own, report);
      this.configure(this.settings);
    }
    this.twin.hear(snapshot, report, unseen);
    const { x, y } = snapshot;
    this.takeIn(beaconOf({ ...this.own, x, y }, { ...report, device: 0, boot: 0, sequence: 0 }));
  }

  /** Stops following any device, and carries on from the last pet that it knew. */
  leadAlone(): void {
    if (this.twin) {
      keepOwnFacts(this.own, this.facts.drag, this.facts.talk);
      carryOn(this.own);
    }
    this.twin = undefined;
    this.mirror = undefined;
    this.configure(this.settings);
  }

  snapshot(): Snapshot {
    const pet = copy(this.own);
    keepOwnFacts(pet, this.facts.drag, this.facts.talk);
    return snapshotOf(pet);
  }

  /** `pointer` is missing where there is no window. */
  advance(elapsedMs: number, pointer?: Point): void {
    const { own, placement } = this;
    this.lastAgeMs += elapsedMs;
    this.tracker.advance(elapsedMs);
    if (!this.tracker.device) this.mirror = undefined;

    this.twin?.advance(elapsedMs);
    if (this.twin?.isSilent) this.leadAlone();

    // The engine chooses a stroll's direction by where the pet stands.
    if (!this.twin) own.x = Math.round(placement.target.x * GROUND_EDGE);
    const startX = own.x;
    advance(own, elapsedMs);
    this.mirror?.advance(elapsedMs);
    this.shadowDevice();
    if (!this.isLed) this.stroll((own.x - startX) / GROUND_EDGE);

    placement.glide(elapsedMs);
    if (pointer && this.grip) this.drag(this.grip, pointer);
    else if (pointer && this.follows && this.isFree) placement.follow(pointer);
    if (this.isLed) return;
    if (placement.isFollowing) faceTowards(own, placement.headingX);
    setLed(own, placement.isFollowing);
  }

  touch(event: PetEvent): void {
    this.do({ kind: 'event', event, session: 0 });
  }

  /** An event of a named session. False if there is no room for another session. */
  report(event: PetEvent, name: string): boolean {
    const session = this.sessions.numberOf(name);
    if (session !== undefined) this.do({ kind: 'event', event, session });
    return session !== undefined;
  }

  isInTurn(name: string): boolean {
    return isInTurn(this.own, this.sessions.numberOf(name) ?? -1);
  }

  /** For a new level or title. */
  cheer(): void {
    this.do({ kind: 'cheer' });
  }

  /** It stays where it is, as while a card shows. */
  holdStill(isHeld: boolean): void {
    if (isHeld && !this.isHeld && !this.grip) this.placement.holdStill();
    this.isHeld = isHeld;
  }

  press(at: Point): void {
    this.placement.holdStill();
    this.grip ??= new Grip(at, this.placement.topLeft);
  }

  /** Says whether the press was a click, rather than a drag. */
  release(at: Point): boolean {
    const { grip } = this;
    if (!grip) return false;
    this.drag(grip, at);
    this.grip = undefined;
    if (!grip.isDrag) return true;
    this.touch('drag-end');
    this.setParked(true);
    return false;
  }

  setParked(isParked: boolean): void {
    this.isParked = isParked;
    this.configure(this.settings);
    this.options.onParked?.(isParked ? this.placement.target : undefined);
  }

  get follows(): boolean {
    return this.settings.follows && !this.isParked;
  }

  get isDragged(): boolean {
    return this.own.dragged;
  }

  /** Nobody has hold of it or of its menu. */
  get isUnhandled(): boolean {
    return !this.grip && !this.isAttending;
  }

  get isTwinned(): boolean {
    return this.twin !== undefined;
  }

  /** The time in the state that shows. */
  get stateMs(): number {
    return (this.shownMirror ?? this.own).stateMs;
  }

  look(): Look {
    const weather = (this.isLed ? this.last?.preview : undefined) ?? this.outside.weather;
    return { ...(this.shownMirror?.look() ?? lookOf(this.own)), accessory: ACCESSORY_FOR[weather] };
  }

  status(): PetStatus {
    const look = this.look();
    const { state, facing } = look;
    const { x, y } = this.placement.target;
    const { weather, temperature } = this.outside;
    return {
      leader: this.isLed ? 'device' : 'desktop',
      state,
      frame: frameShown(this.character, look),
      mode: this.twin?.report.mode ?? this.mirror?.mode ?? 'COMPANION',
      x: Number(x.toFixed(3)),
      y: Number(y.toFixed(3)),
      facing,
      weather: weather === 'unknown' ? null : weather,
      temperature: temperature === undefined ? null : temperature / 10,
    };
  }

  private get isFree(): boolean {
    return this.isUnhandled && !this.isHeld;
  }

  private get isLed(): boolean {
    return this.twin !== undefined || this.mirror !== undefined;
  }

  private do(deed: Deed): void {
    doDeed(this.own, deed);
    const event = deed.kind === 'event' ? deed.event : '';
    if (event.startsWith('drag-')) this.facts.drag = this.own.dragged;
    if (event.startsWith('talk-')) this.facts.talk = this.own.talking;
    this.onDeed?.(deed);
  }

  /** The device's place and weather. */
  private takeIn(beacon: Beacon): void {
    if (!this.isParked && this.isFree) this.moveWithDevice(beacon);
    this.last = { ...beacon, x: beacon.x ?? this.last?.x, y: beacon.y ?? this.last?.y };
    this.lastAgeMs = 0;
  }

  private get outside(): Pick<Beacon, 'weather' | 'temperature'> {
    return this.last && this.lastAgeMs < WEATHER_KEEPS_MS ? this.last : { weather: 'unknown' };
  }

  /** The device shows unless the desktop's own pet is reacting to something. */
  private get shownMirror(): Mirror | undefined {
    return TABLE[this.own.row].kind === 'pastime' ? this.mirror : undefined;
  }

  private shadowDevice(): void {
    this.shownMirror?.imposeOn(this.own);
  }

  private stroll(shareOfGround: number): void {
    if (this.isFree) this.placement.nudge(shareOfGround * GROUND_IN_PETS * this.placement.petSize);
  }

  private moveWithDevice({ x, y, steering, boot }: Beacon): void {
    const { last, placement } = this;
    if ((x ?? last?.x) === last?.x && (y ?? last?.y) === last?.y) return;
    const isStroll = steering !== undefined && steering === last?.steering && boot === last.boot;
    if (isStroll && x !== undefined && last.x !== undefined) {
      this.stroll((x - last.x) / WIRE_EDGE);
      return;
    }
    const { target } = placement;
    placement.headFor({ x: x === undefined ? target.x : x / WIRE_EDGE, y: y === undefined ? target.y : y / WIRE_EDGE });
  }

  private drag(grip: Grip, pointer: Point): void {
    const wasDrag = grip.isDrag;
    const topLeft = grip.moveTo(pointer);
    if (!topLeft) return;
    if (!wasDrag) this.touch('drag-start');
    const fromX = this.placement.topLeft.x;
    this.placement.put(topLeft);
    const { facing } = this.own;
    faceTowards(this.own, Math.round(this.placement.topLeft.x - fromX));
    if (this.own.facing !== facing) this.do({ kind: 'face', facing: this.own.facing });
  }
}
