import { describe, expect, test } from 'vitest';
import { RIGS } from '../../../../shared/characters/rigs.ts';
import { DEGREE, ONE, PIXEL } from '../../../../shared/maths/fixed.ts';
import {
  DANCE_BONES,
  danceLengthMs,
  danceMoves,
  FACE_MOVED_BIT,
  isSoundDance,
} from '../../../../shared/motion/dance.ts';
import { boxAt, clippedMoments, jointsAt, poseAt } from '../../../dev/testing/dancing.ts';
import { busyDance, danceVmd, fileTurn, writeVmd } from '../../../dev/testing/vmd.ts';
import { bakeVmd } from './bake.ts';
import { dancerAt } from './dancer.ts';
import { readVmd } from './read-vmd.ts';
import { sizeOf, turned } from './space.ts';

const FLOOR_ROW = 90;
const bake = (content) => bakeVmd(writeVmd(content)).dance;
const keysOf = (bones, frame = 0) => Object.entries(bones).map(([name, key]) => ({ name, frame, ...key }));
const still = (bones) => bake({ bones: keysOf(bones) });
const turn = (...angles) => ({ turn: fileTurn(angles) });
const pixelsOf = (dance, bone, axis) => jointsAt(dance, 0)[bone].at[axis] / PIXEL;

test('a dance is as long as its file, and four minutes fit in 300,000 bytes', () => {
  const { dance } = bakeVmd(danceVmd(240));
  expect(isSoundDance(dance)).toBe(true);
  expect(danceLengthMs(dance)).toBe(240_000);
  expect(dance.length).toBeLessThanOrEqual(300_000);
});

test('it names what moves but is left out, as the file spells it', () => {
  const bones = keysOf({ 左髪１: turn(9, 0, 0), 右髪１: {}, 頭: turn(9, 0, 0), ﾈｸﾀｲ１: { move: [1, 0, 0] } });
  const morphs = Object.entries({ 照れ: 1, 怒り: 0, あ: 1 }).map(([name, weight]) => ({ name, frame: 0, weight }));
  expect(bakeVmd(writeVmd({ bones, morphs })).leftOut).toEqual({ bones: ['左髪１', 'ﾈｸﾀｲ１'], morphs: ['照れ'] });
});

test('a file drives only the parts that it moves, so that it can be a layer', () => {
  const dance = still({ 左肩: turn(0, 0, 20), 右腕: {}, センター: {} });
  expect(DANCE_BONES.filter((_, bit) => danceMoves(dance, bit))).toEqual(['armL', 'foreL']);
  expect(danceMoves(dance, FACE_MOVED_BIT)).toBe(false);
});

test('of two keys on one frame, the later counts', () => {
  const dance = bake({ bones: [...keysOf({ 頭: turn(0, 40, 0) }), ...keysOf({ 頭: turn(0, -20, 0) })] });
  expect(poseAt(dance, 0).turns.head.y / DEGREE).toBeCloseTo(-20, 0);
});

test('a bone that tips past upright between two frames does not spin on the way', () => {
  const dance = bake({ bones: [...keysOf({ 頭: turn(62, 0, 0) }), ...keysOf({ 頭: turn(122, 0, 0) }, 9)] });
  for (let ms = 0; ms <= 250; ms += 5) expect(jointsAt(dance, ms).head.turn.x.x / ONE).toBeGreaterThan(0.99);
});

describe('legs', () => {
  const CROUCH = { センター: { move: [0, -3, 0] } };

  test('a crouch bends the knees forward, squashes the body, and keeps the feet flat on the floor', () => {
    const dance = still(CROUCH);
    for (const side of ['L', 'R']) {
      expect(pixelsOf(dance, `shin${side}`, 'z')).toBeGreaterThan(pixelsOf(dance, `leg${side}`, 'z') + 2);
      expect(jointsAt(dance, 0)[`shin${side}`].turn.y.y / ONE).toBeGreaterThan(0.99);
    }
    expect(poseAt(dance, 0).height).toBeLessThan(0.9 * ONE);
    expect(boxAt(RIGS.whale, dance, 0).bottom).toBeCloseTo(FLOOR_ROW, -0.5);
  });

  test('the knees point where the thighs are turned', () => {
    const { L } = dancerAt(readVmd(writeVmd({ bones: keysOf({ ...CROUCH, 左足: turn(0, 45, 0) }) })), 0);
    const [x, , z] = turned([0, -1, 0], L.leg.thigh);
    expect(x).toBeGreaterThan(0.4);
    expect(x).toBeCloseTo(z, 1);
  });

  test.each([
    ['左足ＩＫ', 1],
    ['左足IK', 1],
    ['右足ＩＫ', -1],
  ])('%s lifts its own foot', (name, way) => {
    const dance = still({ [name]: { move: [0, 3, 0] } });
    expect(way * (pixelsOf(dance, 'shinL', 'y') - pixelsOf(dance, 'shinR', 'y'))).toBeGreaterThan(3);
  });

  test('both feet stay down while the hips swing', () => {
    const dance = still({ センター: { move: [0, -1, 0] }, 下半身: turn(0, 0, 20) });
    expect(Math.abs(pixelsOf(dance, 'shinL', 'y') - pixelsOf(dance, 'shinR', 'y'))).toBeLessThan(0.7);
  });

  test('a switch turns one target off, and on again', () => {
    const switches = [true, false, true].map((on, step) => ({
      frame: 10 * step,
      isOn: { 左足ＩＫ: on, 右足ＩＫ: true },
    }));
    const motion = readVmd(writeVmd({ bones: keysOf(CROUCH), switches }));
    const isBent = (side) => [9.9, 10, 19.9, 20].map((frame) => sizeOf(dancerAt(motion, frame)[side].leg.knee) > 1);
    expect(isBent('L')).toEqual([true, false, false, true]);
    expect(isBent('R')).toEqual([true, true, true, true]);
  });

  test('a captured motion with no targets bends its own knees', () => {
    const { L } = dancerAt(readVmd(writeVmd({ bones: keysOf({ 左ひざ: turn(90, 0, 0) }) })), 0);
    expect(sizeOf(L.leg.knee)).toBeCloseTo(Math.PI / 2);
  });
});

describe('arms', () => {
  test('one that is free points as the file says', () => {
    const { armL, armR } = poseAt(still({ 左腕: turn(0, 0, 50), 右腕: turn(0, 0, -30) }), 0).turns;
    expect(armL.z / DEGREE).toBeCloseTo(50, 0);
    expect(armR.z / DEGREE).toBeCloseTo(-30, 0);
  });

  test('one that is raised straight up shows beside the head', () => {
    const dance = still({ 左腕: turn(0, 0, 128) });
    expect(pixelsOf(dance, 'handL', 'x')).toBeGreaterThan(18);
    expect(pixelsOf(dance, 'handL', 'y')).toBeGreaterThan(40);
  });

  test('one that hangs straight down stays above the floor', () => {
    expect(boxAt(RIGS.lobster, still({ 右腕: turn(0, 0, 52) }), 0).bottom).toBeLessThanOrEqual(FLOOR_ROW + 1);
  });

  test('a forearm that is edge on rolls to show its broad side', () => {
    const along = [Math.cos(0.663), -Math.sin(0.663), 0].map((part) => -part * Math.sin(0.6));
    const dance = still({ 左腕: turn(0, 0, 38), 左腕捩: { turn: [...along, Math.cos(0.6)] } });
    expect(Math.abs(jointsAt(dance, 0).foreL.turn.z.z / ONE)).toBeGreaterThan(0.95);
  });

  test('a fist shuts the pincer', () => {
    const opening = (curl) => poseAt(still({ 左中指１: turn(0, 0, -curl) }), 0).turns.handL.z / DEGREE;
    expect(opening(5)).toBeGreaterThan(20);
    expect(opening(90)).toBe(0);
  });
});

describe('the square', () => {
  const carried = (...moves) =>
    bake({ bones: moves.map((move, step) => ({ name: '全ての親', frame: 30 * step, move })) });

  test('a walk across the whole stage is scaled down, and still travels', () => {
    const dance = carried([-80, 0, 0], [80, 0, 40]);
    expect(poseAt(dance, 950).shift.x - poseAt(dance, 0).shift.x).toBeGreaterThan(8 * PIXEL);
    expect(clippedMoments(dance, 190)).toEqual([]);
  });

  test('a leap leaves the floor, but not the square', () => {
    const dance = carried([0, 0, 0], [0, 40, 0], [0, 0, 0]);
    expect(boxAt(RIGS.lobster, dance, 1000).bottom).toBeLessThan(FLOOR_ROW - 8);
    expect(clippedMoments(dance, 200)).toEqual([]);
  });

  test('a dance on a raised stage stands on the floor', () => {
    expect(boxAt(RIGS.whale, carried([30, 25, 0]), 0).bottom).toBeCloseTo(FLOOR_ROW, -0.5);
  });

  test.each([
    ['lying on its side', [0, 0, 90]],
    ['on its back', [-90, 0, 0]],
    ['upside down', [0, 0, 180]],
  ])('a pet %s is not clipped', (_, angles) => {
    expect(clippedMoments(still({ 全ての親: turn(...angles) }), 50)).toEqual([]);
  });

  test('one that flails at random touches the edge in under 5% of its frames', () => {
    expect(clippedMoments(bake(busyDance(10)), 100).length).toBeLessThan(5);
  });
});

test.each([
  [{ まばたき: 1 }, 'shut', 'smile'],
  [{ まばたき: 0.3, あ: 0.1 }, 'open', 'smile'],
  [{ まばたき: 0.3, 笑い: 0.4 }, 'happy', 'smile'],
  [{ ウィンク: 1, あ: 0.4 }, 'winkLeft', 'open'],
  [{ ｳｨﾝｸ２右: 1, い: 0.6, あ: 0.2 }, 'winkRight', 'grin'],
  [{ う: 1 }, 'open', 'round'],
  [{ え: 1 }, 'open', 'grin'],
  [{ お: 1 }, 'open', 'round'],
])('the morphs %o give %s eyes and a %s mouth', (weights, eyes, mouth) => {
  const morphs = Object.entries(weights).map(([name, weight]) => ({ name, frame: 0, weight }));
  expect(poseAt(bake({ morphs }), 0)).toMatchObject({ eyes, mouth });
});
