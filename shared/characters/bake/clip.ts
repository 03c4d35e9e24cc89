import { TRANSPARENT } from '../../canvas/canvas.ts';
import type { Stamp } from '../../canvas/stamp.ts';
import { DEGREE, ONE, PIXEL } from '../../maths/fixed.ts';
import type { Clip, Prop } from '../../rig/clip.ts';
import { BONES, type Pose } from '../../rig/pose.ts';
import type { ClipDesign, PoseDesign, PropDesign, StampDesign } from '../design.ts';
import { colourOf, fixed, mirrorTurn, recordFrom, valueFor, vectorOf } from './units.ts';

export function bakeStamp({ rows, palette, lettered = false }: StampDesign): Stamp {
  const width = Math.max(...rows.map((row) => row.length));
  const signs = [...rows.map((row) => row.padEnd(width, '.')).join('')];
  const pixels = Uint16Array.from(signs, (sign) => (sign === '.' ? TRANSPARENT : colourOf(palette[sign])));
  return { width, height: rows.length, lettered, pixels };
}

export function bakeProp({ stamp, bone = 'floor', behind = false, path }: PropDesign): Prop {
  const waypoints = path.map(([frame, x, y]) => ({ frame, x: fixed(x, PIXEL), y: fixed(y, PIXEL) }));
  return { stamp: bakeStamp(stamp), bone, behind, path: waypoints };
}

/** Earlier layers win. */
function bakePose(layers: readonly PoseDesign[]): Pose {
  const first = <T>(pick: (layer: PoseDesign) => T | undefined): T | undefined =>
    layers.map(pick).find((value) => value !== undefined);
  const [x, y] = first((layer) => layer.shift) ?? [0, 0];
  return {
    shift: vectorOf([x, y, 0], PIXEL),
    height: fixed(first((layer) => layer.height) ?? 1, ONE),
    turns: recordFrom(BONES, (bone) =>
      vectorOf(first((layer) => valueFor(bone, layer, mirrorTurn)) ?? [0, 0, 0], DEGREE),
    ),
    eyes: first((layer) => layer.eyes) ?? 'open',
    mouth: first((layer) => layer.mouth) ?? 'smile',
  };
}

export function bakeClip({ frames, once = false, base = {}, keys, props = [] }: ClipDesign, rest: PoseDesign): Clip {
  return {
    frames,
    loops: !once,
    keys: Object.entries(keys).map(([frame, pose]) => ({ frame: Number(frame), pose: bakePose([pose, base, rest]) })),
    props: props.map(bakeProp),
  };
}
