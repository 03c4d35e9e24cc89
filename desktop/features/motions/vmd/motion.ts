// What a file says of a dancer, in the rigs' space, and where that puts each bone at any moment.

import { MAX_FRAME } from './limits.ts';
import { japaneseBone, japaneseMorph, plainName } from './names.ts';
import { between, lengthOf, NO_TURN, ORIGIN, type Point, sizeOf, slerp, type Turn } from './space.ts';
import { along, type Curve, inOrder, type Key, spanAt } from './track.ts';

interface NamedKey extends Key {
  /** As the file spells it. */
  name: string;
}

export interface BoneKey extends NamedKey {
  move: Point;
  turn: Turn;
  /** The way here for x, y, z or the turn. */
  curve(channel: number): Curve;
}

export interface MorphKey extends NamedKey {
  weight: number;
}

export interface SwitchKey extends NamedKey {
  isOn: boolean;
}

/** By their plain Japanese names, and in order. */
export type Tracks<K = NamedKey> = ReadonlyMap<string, readonly K[]>;

/** Files list every bone and morph of their model. Only those that ever leave their rest are kept. */
export interface Motion {
  bones: Tracks<BoneKey>;
  morphs: Tracks<MorphKey>;
  switches: Tracks<SwitchKey>;
  /** Of the keys within the limit. */
  lastFrame: number;
}

const SLIGHT = 0.002;

/** A key that cannot be read counts as a move, so it is refused only if a rig follows its track. */
function leavesRest<K>(track: K[], matters: (key: K) => boolean): boolean {
  try {
    return track.some(matters);
  } catch {
    return true;
  }
}

function tracksOf<K extends NamedKey>(
  keys: readonly K[],
  japaneseFor: (plain: string) => string | undefined,
  matters: (key: K) => boolean,
): Tracks<K> {
  const byName = new Map<string, K[]>();
  for (const key of keys) {
    const track = byName.get(key.name);
    if (track) track.push(key);
    else byName.set(key.name, [key]);
  }
  const moving = [...byName.values()].map(inOrder).filter((track) => leavesRest(track, matters));
  const tracks = new Map(moving.map((track) => [plainName(track[0].name), track]));
  for (const [name, track] of [...tracks]) {
    const japanese = japaneseFor(name);
    if (japanese && !tracks.has(japanese)) tracks.set(japanese, track).delete(name);
  }
  return tracks;
}

export function motionOf(bones: BoneKey[], morphs: MorphKey[], switches: SwitchKey[]): Motion {
  return {
    bones: tracksOf(bones, japaneseBone, ({ move, turn }) => lengthOf(move) > SLIGHT || sizeOf(turn) > SLIGHT),
    morphs: tracksOf(morphs, japaneseMorph, ({ weight }) => Math.abs(weight) > SLIGHT),
    switches: tracksOf(switches, japaneseBone, () => true),
    lastFrame: [...bones, ...morphs].reduce(
      (last, { frame }) => (frame > last && frame <= MAX_FRAME ? frame : last),
      0,
    ),
  };
}

export function turnAt(motion: Motion, bone: string, frame: number): Turn {
  const track = motion.bones.get(bone);
  if (!track) return NO_TURN;
  const { from, to, part } = spanAt(track, frame);
  return slerp(from.turn, to.turn, along(to.curve(3), part));
}

export function moveAt(motion: Motion, bone: string, frame: number): Point {
  const track = motion.bones.get(bone);
  if (!track) return ORIGIN;
  const { from, to, part } = spanAt(track, frame);
  const [start, end] = [from.move, to.move];
  const on = (axis: number): number => between(start[axis], end[axis], along(to.curve(axis), part));
  return [on(0), on(1), on(2)];
}

export function weightAt(motion: Motion, morph: string, frame: number): number {
  const track = motion.morphs.get(morph);
  if (!track) return 0;
  const { from, to, part } = spanAt(track, frame);
  return between(from.weight, to.weight, part);
}

/** Nothing, if the file never sets this switch. */
export function switchAt(motion: Motion, bone: string, frame: number): boolean | undefined {
  const track = motion.switches.get(bone);
  return track && spanAt(track, frame).from.isOn;
}
