import { describe, expect, it } from 'vitest';
import { paintPet } from '../../desktop/base/picture/paint.ts';
import { writeDance } from '../../desktop/features/motions/write-dance.ts';
import { RIGS } from '../characters/rigs.ts';
import { STANDING_STILL } from '../characters/routines.ts';
import { DEGREE } from '../maths/fixed.ts';
import { plainLook } from '../pet/look.ts';
import { copy } from '../runtime/value.ts';
import { PROCEDURAL_MS, PROCEDURALS } from '../spec/motions.ts';
import { completeAct, noAct, OFFSET_COUNT, poseOfAct } from './act.ts';
import { isSoundDance } from './dance.ts';
import { newPlayhead, OWN_TIME } from './playhead.ts';

/** Head and hips nod by these angles, a frame each. */
function nodding(degrees, eyes = 'wide', moved = ['head', 'hips', 'face']) {
  const poses = degrees.map((angle) => {
    const pose = { ...copy(STANDING_STILL.keys[0].pose), eyes };
    for (const bone of ['head', 'hips']) pose.turns[bone].x = angle * DEGREE;
    return pose;
  });
  return writeDance(poses, new Set(moved));
}

function play(atMs, base, ...layers) {
  const act = { ...noAct(), motion: 99 };
  for (const layer of [{ dance: base }, ...layers]) act.layers.push({ weight: 100, mask: 'whole', ...layer });
  const { turns, eyes } = poseOfAct(STANDING_STILL, act, atMs);
  return [Math.round(turns.head.x / DEGREE), Math.round(turns.hips.x / DEGREE), eyes];
}

describe('a file motion', () => {
  it('blends between frames, and from the last back to the first', () => {
    expect([0, 25, 50, 75, 100].map((atMs) => play(atMs, nodding([10, 50]))[0])).toEqual([10, 30, 50, 30, 10]);
  });

  it('turns the short way round', () => {
    expect(Math.abs(play(25, nodding([170, -170]))[0])).toBe(180);
  });

  it.each([
    ['whole', 100, [60, 60, 'sad']],
    ['whole', 25, [30, 30, 'wide']],
    ['upper', 50, [40, 20, 'wide']],
    ['lower', 100, [20, 60, 'wide']],
    ['face', 100, [20, 20, 'sad']],
  ])('takes a layer with the mask %s at %i%%', (mask, weight, expected) => {
    expect(play(0, nodding([20]), { dance: nodding([60], 'sad'), mask, weight })).toEqual(expected);
  });

  it('keeps what a layer’s file does not move', () => {
    expect(play(0, nodding([20]), { dance: nodding([60], 'sad', ['head']) })).toEqual([60, 20, 'wide']);
  });

  it('leaves out a layer whose dance is missing', () => {
    expect(play(0, nodding([20]), { dance: new Uint8Array() })).toEqual([20, 20, 'wide']);
  });

  it.each([
    ['plays its layers over its own dance', nodding([20]), [2, 70]],
    ['gives way to a stand-in, layers and all, while its own dance is missing', new Uint8Array(), [0, OWN_TIME]],
  ])('%s', (_, own, expected) => {
    const act = { ...noAct(), motion: 99 };
    for (const dance of [own, nodding([60])]) act.layers.push({ dance, weight: 100, mask: 'whole' });
    completeAct(act, { ...newPlayhead(100), atMs: 70 }, new Int16Array(OFFSET_COUNT));
    expect([act.layers.length, act.atMs]).toEqual(expected);
  });

  it('is unsound if it is cut short, or of another format', () => {
    const dance = nodding([1, 2]);
    expect([dance, dance.subarray(0, -1), dance.with(3, 2)].map(isSoundDance)).toEqual([true, false, false]);
  });
});

describe.each(PROCEDURALS)('%s', (name) => {
  const act = { ...noAct(), motion: PROCEDURALS.indexOf(name) };
  const poseAt = (atMs, played = act) => poseOfAct(RIGS.lobster.clips.idle, played, atMs);

  it('moves, and loops', () => {
    expect(poseAt(1300)).not.toEqual(poseAt(0));
    expect(poseAt(1300 + PROCEDURAL_MS[name])).toEqual(poseAt(1300));
  });

  it.each(Object.keys(RIGS))('keeps the %s inside its square', (id) => {
    const isOnEdge = (colour, at) => colour !== 0 && (at < 96 || at >= 95 * 96 || at % 96 === 0 || at % 96 === 95);
    const times = Array.from({ length: PROCEDURAL_MS[name] / 125 }, (_, step) => step * 125);
    const touches = (atMs) => paintPet(RIGS[id], plainLook('idle', 0), 96, { ...act, atMs }).pixels.some(isOnEdge);
    expect(times.filter(touches)).toEqual([]);
  });

  it('takes a bone override', () => {
    const overridden = copy(act);
    overridden.offsets.handL.z = 40 * DEGREE;
    expect(poseAt(900, overridden).turns.handL.z - poseAt(900).turns.handL.z).toBe(40 * DEGREE);
  });
});
