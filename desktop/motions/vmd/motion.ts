// What a file says of a dancer, in the rigs' space, and where that puts each bone at any moment.
import { between, lengthOf, NO_TURN, ORIGIN, type Point, sizeOf, slerp, type Turn } from './space.ts';
import { plainName } from './text.ts';
import { along, type Curve, inOrder, type Key, spanAt } from './track.ts';

export interface BoneKey extends Key {
  move: Point;
  turn: Turn;
  /** For x, y, z and the turn. */
  curves: readonly Curve[];
}

export interface MorphKey extends Key {
  weight: number;
}

export interface SwitchKey extends Key {
  isOn: boolean;
}

export interface Track<K> {
  /** As the file spells it. */
  name: string;
  keys: K[];
}

/** By `plainName`. */
export type Tracks<K> = ReadonlyMap<string, Track<K>>;

/** Files list every bone and morph of their model. Only those that ever leave their rest are kept. */
export interface Motion {
  bones: Tracks<BoneKey>;
  morphs: Tracks<MorphKey>;
  switches: Tracks<SwitchKey>;
  lastFrame: number;
}

export type Named<K> = readonly [name: string, key: K];

const SLIGHT = 0.002;

function tracksOf<K extends Key>(keys: readonly Named<K>[], matters: (key: K) => boolean): Tracks<K> {
  const tracks = new Map<string, Track<K>>();
  for (const [name, key] of keys) {
    const plain = plainName(name);
    const track = tracks.get(plain) ?? { name, keys: [] };
    track.keys.push(key);
    tracks.set(plain, track);
  }
  for (const track of tracks.values()) track.keys = inOrder(track.keys);
  return new Map([...tracks].filter(([, track]) => track.keys.some(matters)));
}

export function motionOf(bones: Named<BoneKey>[], morphs: Named<MorphKey>[], switches: Named<SwitchKey>[]): Motion {
  return {
    bones: tracksOf(bones, ({ move, turn }) => lengthOf(move) > SLIGHT || sizeOf(turn) > SLIGHT),
    morphs: tracksOf(morphs, ({ weight }) => Math.abs(weight) > SLIGHT),
    switches: tracksOf(switches, () => true),
    lastFrame: [...bones, ...morphs].reduce((last, [, key]) => Math.max(last, key.frame), 0),
  };
}

export function turnAt(motion: Motion, bone: string, frame: number): Turn {
  const track = motion.bones.get(bone);
  if (!track) return NO_TURN;
  const { from, to, part } = spanAt(track.keys, frame);
  return slerp(from.turn, to.turn, along(to.curves[3], part));
}

export function moveAt(motion: Motion, bone: string, frame: number): Point {
  const track = motion.bones.get(bone);
  if (!track) return ORIGIN;
  const { from, to, part } = spanAt(track.keys, frame);
  return [
    between(from.move[0], to.move[0], along(to.curves[0], part)),
    between(from.move[1], to.move[1], along(to.curves[1], part)),
    between(from.move[2], to.move[2], along(to.curves[2], part)),
  ];
}

export function weightAt(motion: Motion, morph: string, frame: number): number {
  const track = motion.morphs.get(morph);
  if (!track) return 0;
  const { from, to, part } = spanAt(track.keys, frame);
  return between(from.weight, to.weight, part);
}

/** Nothing, if the file never sets this switch. */
export function switchAt(motion: Motion, bone: string, frame: number): boolean | undefined {
  const track = motion.switches.get(bone);
  return track && spanAt(track.keys, frame).from.isOn;
}
