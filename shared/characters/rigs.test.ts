import { describe, expect, it } from 'vitest';
import { paintPet } from '../../desktop/base/picture/paint.ts';
import { TRANSPARENT } from '../canvas/canvas.ts';
import { plainLook } from '../pet/look.ts';
import { MAX_SHAPES } from '../rig/rig.ts';
import { PET_SIZE } from '../spec/screen.ts';
import { STATES } from '../spec/states.ts';
import { ACCESSORIES } from '../spec/weather.ts';
import { colourOf } from './bake/units.ts';
import { PALETTE } from './common/stamps/inked.ts';
import { RIGS } from './rigs.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const differences = (a, b) => a.filter((colour, index) => colour !== b[index]).length;

const LAST = PET_SIZE - 1;
const EDGE = upTo(PET_SIZE).flatMap((at) => [at, LAST * PET_SIZE + at, at * PET_SIZE, at * PET_SIZE + LAST]);
const touchesEdge = (pixels) => EDGE.some((index) => pixels[index] !== TRANSPARENT);

/** The colour by which each is known, here and beside a sprite. */
const TELLING_COLOUR = { sunglasses: PALETTE.k, hat: PALETTE.e, scarf: PALETTE.y, umbrella: PALETTE.v };
const WORN = ACCESSORIES.filter((accessory) => accessory !== 'none');

describe.each(Object.entries(RIGS))('the %s', (_, rig) => {
  const paint = (state, frame, changes = {}, drawn = rig) =>
    paintPet(drawn, { ...plainLook(state, frame), ...changes }, PET_SIZE).pixels;
  const framesOf = (state) => upTo(rig.clips[state].frames);

  it('is 15 to 45 shapes, and fits the buffers in any accessory', () => {
    expect(rig.outfits.none.shapes.length).toBeGreaterThanOrEqual(15);
    expect(rig.outfits.none.shapes.length).toBeLessThanOrEqual(45);
    for (const accessory of WORN) expect(rig.outfits[accessory].shapes.length).toBeLessThanOrEqual(MAX_SHAPES);
  });

  const framesAtEdge = (drawn, accessory) =>
    STATES.flatMap((state) =>
      framesOf(state)
        .filter((frame) => touchesEdge(paint(state, frame, { accessory }, drawn)))
        .map((frame) => `${state} ${frame}`),
    );

  it('never touches the edge of its square', () => {
    expect(framesAtEdge(rig, 'none')).toEqual([]);
  });

  // The body moves alike in every outfit, so drawing it again would only take time.
  it.each(WORN)('never touches the edge with its %s', (accessory) => {
    const formOf = ({ bone, at, radii, turn }) => JSON.stringify([bone, at, radii, turn]);
    const body = rig.outfits.none.shapes.map(formOf);
    const { shapes, props } = rig.outfits[accessory];
    const alone = { shapes: shapes.filter((shape) => !body.includes(formOf(shape))), props };
    expect(alone.shapes.length + props.length).toBeGreaterThan(0);
    expect(framesAtEdge({ ...rig, outfits: { [accessory]: alone } }, accessory)).toEqual([]);
  });

  it('differs by 1,200 pixels or more between the stills of any two states', () => {
    const stills = STATES.map((state) => paint(state, 0));
    const alike = STATES.flatMap((state, index) =>
      STATES.slice(0, index)
        .filter((_, other) => differences(stills[index], stills[other]) < 1200)
        .map((other) => `${other} and ${state}`),
    );
    expect(alike).toEqual([]);
  });

  it('moves its body in every state, and not only its props', () => {
    const stiff = STATES.filter((state) => {
      const propless = { ...rig, clips: { ...rig.clips, [state]: { ...rig.clips[state], props: [] } } };
      const still = paint(state, 0, {}, propless);
      return framesOf(state).every((frame) => differences(still, paint(state, frame, {}, propless)) < 500);
    });
    expect(stiff).toEqual([]);
  });

  it.each(WORN)('shows its %s in every state', (accessory) => {
    const colour = colourOf(TELLING_COLOUR[accessory]);
    const hidden = STATES.filter((state) => {
      const bare = paint(state, 0);
      return (
        paint(state, 0, { accessory }).filter((each, index) => each === colour && bare[index] !== colour).length < 25
      );
    });
    expect(hidden).toEqual([]);
  });

  it.each(WORN)('keeps its eyes and mouth clear of its %s', (accessory) => {
    const DYE = 1;
    const dye = (marks) => marks.map((mark) => ({ ...mark, tones: { shadow: DYE, body: DYE, light: DYE } }));
    const dyeAll = (features) =>
      Object.fromEntries(Object.entries(features).map(([name, marks]) => [name, dye(marks)]));
    const dyed = { ...rig, eyes: dyeAll(rig.eyes), mouths: dyeAll(rig.mouths) };
    const facePixels = (state, changes) => paint(state, 0, changes, dyed).filter((colour) => colour === DYE).length;
    expect(STATES.filter((state) => facePixels(state, { accessory }) <= 0.9 * facePixels(state, {}))).toEqual([]);
  });
});
