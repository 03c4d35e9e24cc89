// The form in which a rig is written: plain data in pixels, degrees and hex colours.
// x points right, y up and z at the viewer. The floor is y = 0, and the picture is 96 pixels square.
import type { Bone, Eyes, Mouth } from '../rig/pose.ts';
import type { State } from '../spec/states.ts';
import type { Accessory } from '../spec/weather.ts';

export type Pair = readonly [number, number];
export type Triple = readonly [number, number, number];

/** One flat colour, or a shadow, a body and a light. */
export type ColourDesign = string | readonly [string, string, string];

/** Both bones of a pair. The left takes the value as written, and the right its mirror image. */
export type BonePair = 'crest' | 'arm' | 'fore' | 'hand' | 'leg' | 'shin';
export type BoneValues = Partial<Record<Bone | BonePair, Triple>>;

export interface MarkDesign {
  at: Pair;
  radii: Pair;
  /** A name from the rig's colours. */
  colour: string;
  /** Degrees, anticlockwise. */
  tilt?: number;
  /** A circle left unpainted, as x, y and radius, where the mark itself has radius 1. */
  hole?: Triple;
  /** Cuts the mark off above this height, from -1 to 1. */
  top?: number;
  /** Paints it again on the other side, as in a mirror. */
  mirror?: boolean;
}

export interface ShapeDesign {
  /** A pair of bones gets the shape twice, and the mirror image is a group of its own unless `group` ends in `*`. */
  bone: Bone | BonePair;
  at: Triple;
  radii: Triple;
  /** Degrees about x, y and z. They are applied z first, then x, then y. */
  turn?: Triple;
  colour: string;
  /** Shapes of one group have no outline between them. */
  group: string;
  /** Outlines it even where it only touches another group. */
  crisp?: boolean;
  face?: boolean;
  marks?: readonly MarkDesign[];
}

/** Angles for any bones. What a pose leaves out comes from its clip's `base`, and then from the rig's `rest`. */
export interface PoseDesign extends BoneValues {
  shift?: Pair;
  /** Below 1 squashes, and above 1 stretches. */
  height?: number;
  eyes?: Eyes;
  mouth?: Mouth;
}

export interface StampDesign {
  /** One character a pixel; `.` is transparent. */
  rows: readonly string[];
  /** A hex colour for each other character. */
  palette: Readonly<Record<string, string>>;
  /** It is a letter or a sign, and is never mirrored. */
  lettered?: boolean;
}

export interface PropDesign {
  stamp: StampDesign;
  /** It travels with this bone: by default `floor`, which never moves. */
  bone?: Bone;
  behind?: boolean;
  /** Frame, x and y. The prop shows from the first of these frames to the last. */
  path: readonly Triple[];
}

export interface ClipDesign {
  /** At 12 a second. */
  frames: number;
  once?: boolean;
  base?: PoseDesign;
  /** By frame. Frame 0 is needed. */
  keys: Readonly<Record<number, PoseDesign>>;
  props?: readonly PropDesign[];
}

export interface AccessoryDesign {
  shapes?: readonly ShapeDesign[];
  /** Only frame 0 of each path is used. */
  props?: readonly PropDesign[];
  /** Groups of the body that are left out, because they would poke through. */
  hides?: readonly string[];
}

export type AccessoryDesigns = Readonly<Record<Exclude<Accessory, 'none'>, AccessoryDesign>>;

export interface RigDesign {
  /** `ink` is the outline's. */
  colours: Readonly<Record<string, ColourDesign> & { ink: string }>;
  /** Each bone's place on its parent. */
  joints: BoneValues;
  shapes: readonly ShapeDesign[];
  eyes: Readonly<Record<Eyes, readonly MarkDesign[]>>;
  mouths: Readonly<Record<Mouth, readonly MarkDesign[]>>;
  rest?: PoseDesign;
  clips: Readonly<Record<State, ClipDesign>>;
  crumbs: readonly PropDesign[];
  /** Without them, it dresses alike in all weathers. */
  accessories?: AccessoryDesigns;
}
