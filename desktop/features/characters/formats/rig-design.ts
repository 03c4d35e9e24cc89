// Completes a rig.json from the rig that it extends, and checks what the schema cannot: that its parts agree.
import { isBone, recordFrom } from '../../../../shared/characters/bake/units.ts';
import type { AccessoryDesign, RigDesign, ShapeDesign } from '../../../../shared/characters/design.ts';
import { lobster } from '../../../../shared/characters/lobster/lobster.ts';
import { whale } from '../../../../shared/characters/whale/whale.ts';
import { EYES, MOUTHS } from '../../../../shared/rig/pose.ts';
import { MAX_SHAPES } from '../../../../shared/rig/rig.ts';
import type { CharacterId } from '../../../../shared/spec/characters.ts';
import { STAND_IN_FOR, STATES } from '../../../../shared/spec/states.ts';
import { RIG_FAULTS } from '../fault-words.ts';
import type { Faults } from '../faults.ts';
import { requireCoreStates } from './format.ts';
import type { RigFile } from './rig-schema.ts';

const DESIGNS: Record<CharacterId, RigDesign> = { lobster, whale };

function accessoriesOf(design: RigDesign): [string, AccessoryDesign][] {
  return Object.entries(design.accessories ?? {});
}

function coloursUsedBy(design: RigDesign): Set<string> {
  const shapes = [...design.shapes, ...accessoriesOf(design).flatMap(([, worn]) => worn.shapes ?? [])];
  const faces = [...Object.values(design.eyes), ...Object.values(design.mouths)].flat();
  const painted = [...shapes, ...shapes.flatMap((shape) => shape.marks ?? []), ...faces];
  return new Set(painted.map(({ colour }) => colour).filter((colour) => typeof colour === 'string'));
}

function checkColours(design: RigDesign, base: RigDesign | undefined, faults: Faults): void {
  const used = coloursUsedBy(design);
  if (typeof design.colours.ink !== 'string') faults.add(RIG_FAULTS.ink);
  for (const name of used) {
    if (!Object.hasOwn(design.colours, name)) faults.add(RIG_FAULTS.noColour(name));
  }
  if (!base) return;
  // A misspelt name in a recolour would otherwise just change nothing.
  const known = Object.keys(base.colours);
  for (const name of Object.keys(design.colours).filter((each) => !used.has(each) && !known.includes(each))) {
    faults.add(RIG_FAULTS.idleColour(name, known.join(', ')));
  }
}

function checkShapeCount(design: RigDesign, faults: Faults): void {
  const countOf = (shapes: readonly ShapeDesign[]): number =>
    shapes.reduce((sum, { bone }) => sum + (isBone(bone) ? 1 : 2), 0);
  const dressed = accessoriesOf(design).map(([, { shapes = [], hides = [] }]) =>
    countOf([...shapes, ...design.shapes.filter(({ group }) => !hides.includes(group))]),
  );
  const most = Math.max(countOf(design.shapes), ...dressed);
  if (most === 0) faults.add(RIG_FAULTS.noShapes);
  if (most > MAX_SHAPES) {
    faults.add(RIG_FAULTS.shapes(most, MAX_SHAPES));
  }
}

/** The file need only fit `rigOutlineSchema`. The design can be baked only if no fault at all was found. */
export function designOf(file: RigFile, faults: Faults): RigDesign {
  const base = file.extends && DESIGNS[file.extends];
  const clips = { ...base?.clips, ...file.clips };
  const eyes = { ...base?.eyes, ...file.eyes };
  const mouths = { ...base?.mouths, ...file.mouths };
  requireCoreStates(clips, 'clips', faults);
  const design = {
    colours: { ...base?.colours, ...file.colours },
    joints: { ...base?.joints, ...file.joints },
    shapes: [...(file.shapes ?? base?.shapes ?? []), ...(file.extraShapes ?? [])],
    eyes: recordFrom(EYES, (name) => eyes[name] ?? eyes.open ?? []),
    mouths: recordFrom(MOUTHS, (name) => mouths[name] ?? mouths.smile ?? []),
    rest: file.rest ?? base?.rest,
    clips: recordFrom(STATES, (state) => clips[state] ?? clips[STAND_IN_FOR[state]]),
    crumbs: file.crumbs ?? base?.crumbs ?? [],
    accessories: { ...base?.accessories, ...file.accessories },
  } as RigDesign;
  checkColours(design, base, faults);
  checkShapeCount(design, faults);
  return design;
}
