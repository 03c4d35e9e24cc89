import { cosine, DEGREE, ONE, PIXEL, sine } from '../../maths/fixed.ts';
import { rotationBy } from '../../maths/vector.ts';
import { BONES, EYES, MOUTHS } from '../../rig/pose.ts';
import type { Mark, Outfit, Rig, Shape } from '../../rig/rig.ts';
import type { State } from '../../spec/states.ts';
import { ACCESSORIES } from '../../spec/weather.ts';
import type { AccessoryDesign, MarkDesign, RigDesign, ShapeDesign } from '../design.ts';
import { bakeClip, bakeProp } from './clip.ts';
import { colourOf, fixed, isBone, mirrorPlace, mirrorTurn, recordFrom, tonesOf, valueFor, vectorOf } from './units.ts';

function withMirrorImage(mark: MarkDesign): MarkDesign[] {
  if (!mark.mirror) return [mark];
  const { at, tilt = 0, hole } = mark;
  return [mark, { ...mark, at: [-at[0], at[1]], tilt: -tilt, hole: hole && mirrorPlace(hole) }];
}

function bakeMark({ at, radii, colour, tilt = 0, hole = [0, 0, 0], top = 1 }: MarkDesign, rig: RigDesign): Mark {
  const [width, height] = radii;
  const sin = sine(fixed(tilt, DEGREE)) / ONE;
  const cos = cosine(fixed(tilt, DEGREE)) / ONE;
  const reach = (a: number, b: number): number => fixed(Math.sqrt(a * a + b * b), PIXEL) + 1;
  return {
    x: fixed(at[0], PIXEL),
    y: fixed(at[1], PIXEL),
    reachX: reach(width * cos, height * sin),
    reachY: reach(width * sin, height * cos),
    uPerX: fixed(cos / width, ONE),
    uPerY: fixed(sin / width, ONE),
    vPerX: fixed(-sin / height, ONE),
    vPerY: fixed(cos / height, ONE),
    holeU: fixed(hole[0], ONE),
    holeV: fixed(hole[1], ONE),
    holeRadius: fixed(hole[2], ONE),
    topV: fixed(top, ONE),
    tones: tonesOf(rig.colours[colour]),
  };
}

function bakeMarks(marks: readonly MarkDesign[], rig: RigDesign): Mark[] {
  return marks.flatMap(withMirrorImage).map((mark) => bakeMark(mark, rig));
}

/** A shape on a pair of bones becomes one shape on each. */
function onEachBone(shape: ShapeDesign): (ShapeDesign & Pick<Shape, 'bone'>)[] {
  const { bone, group, at, turn = [0, 0, 0] } = shape;
  const plainGroup = group.replace(/\*$/, '');
  if (isBone(bone)) return [{ ...shape, bone, group: plainGroup }];
  const rightGroup = group.endsWith('*') ? plainGroup : `${group}, mirrored`;
  return [
    { ...shape, bone: `${bone}L`, group: plainGroup },
    { ...shape, bone: `${bone}R`, group: rightGroup, at: mirrorPlace(at), turn: mirrorTurn(turn) },
  ];
}

function bakeShapes(designs: readonly ShapeDesign[], rig: RigDesign): Shape[] {
  const shapes = designs.flatMap(onEachBone);
  const groups = [...new Set(shapes.map((shape) => shape.group))];
  return shapes.map(
    ({ bone, at, radii, turn = [0, 0, 0], colour, group, crisp = false, face = false, marks = [] }) => ({
      bone,
      at: vectorOf(at, PIXEL),
      radii: vectorOf(radii, PIXEL),
      turn: rotationBy(vectorOf(turn, DEGREE)),
      tones: tonesOf(rig.colours[colour]),
      group: groups.indexOf(group),
      crisp,
      hasFace: face,
      marks: bakeMarks(marks, rig),
    }),
  );
}

function bakeOutfit(rig: RigDesign, { shapes = [], props = [], hides = [] }: AccessoryDesign = {}): Outfit {
  const body = rig.shapes.filter((shape) => !hides.includes(shape.group));
  return { shapes: bakeShapes([...shapes, ...body], rig), props: props.map(bakeProp) };
}

/** Turns a design into the fixed-point tables that both platforms draw from. */
export function bakeRig(design: RigDesign): Rig {
  const drawnStates = Object.keys(design.clips) as State[];
  return {
    ink: colourOf(design.colours.ink),
    joints: recordFrom(BONES, (bone) => vectorOf(valueFor(bone, design.joints, mirrorPlace) ?? [0, 0, 0], PIXEL)),
    outfits: recordFrom(ACCESSORIES, (worn) => bakeOutfit(design, worn === 'none' ? {} : design.accessories?.[worn])),
    eyes: recordFrom(EYES, (eyes) => bakeMarks(design.eyes[eyes], design)),
    mouths: recordFrom(MOUTHS, (mouth) => bakeMarks(design.mouths[mouth], design)),
    clips: recordFrom(drawnStates, (state) => bakeClip(design.clips[state], design.rest ?? {})),
    crumbs: design.crumbs.map(bakeProp),
  };
}
