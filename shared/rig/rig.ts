// A rigged character, as the rasteriser reads it. characters/design.ts is the form in which people write one.
import type { Rotation, Vector } from '../maths/vector.ts';
import type { State } from '../spec/states.ts';
import type { Accessory } from '../spec/weather.ts';
import type { Clip, Prop } from './clip.ts';
import type { Bone, Eyes, Mouth } from './pose.ts';

export const MAX_SHAPES = 64;

export interface Tones {
  shadow: number;
  body: number;
  light: number;
}

/** An oval painted on the front of a shape, in the shape's own coordinates, so that it turns with it. */
export interface Mark {
  x: number;
  y: number;
  /** Half the sides of the box that holds it. */
  reachX: number;
  reachY: number;
  /** The matrix that turns an offset from its middle into a point (u, v), on which it is the unit circle. */
  uPerX: number;
  uPerY: number;
  vPerX: number;
  vPerY: number;
  /** A circle of (u, v) that stays unpainted, which makes arcs and lids. Its radius is 0 if there is none. */
  holeU: number;
  holeV: number;
  holeRadius: number;
  /** Nothing is painted above this v. */
  topV: number;
  tones: Tones;
}

/** An ellipsoid fixed to a bone. */
export interface Shape {
  bone: Bone;
  at: Vector;
  radii: Vector;
  turn: Rotation;
  tones: Tones;
  /** Shapes of one group melt together. Between groups, the nearer one is outlined. */
  group: number;
  /** It is outlined even where it only touches another group. */
  crisp: boolean;
  /** The eyes and the mouth are painted on it. */
  hasFace: boolean;
  marks: readonly Mark[];
}

/** The character in one accessory, or in none. */
export interface Outfit {
  /** The body's and the accessory's together. */
  shapes: readonly Shape[];
  /** They stay on their frame 0, under the props of the state. */
  props: readonly Prop[];
}

export interface Rig {
  ink: number;
  /** Each bone's place on its parent. */
  joints: Record<Bone, Vector>;
  outfits: Record<Accessory, Outfit>;
  eyes: Record<Eyes, readonly Mark[]>;
  mouths: Record<Mouth, readonly Mark[]>;
  clips: Record<State, Clip>;
  /** Shown when the pet is fed while a higher row hides `eat`. */
  crumbs: readonly Prop[];
}
