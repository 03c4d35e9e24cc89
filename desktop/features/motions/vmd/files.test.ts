import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RIGS } from '../../../../shared/characters/rigs.ts';
import { DEGREE } from '../../../../shared/maths/fixed.ts';
import { isSoundDance } from '../../../../shared/motion/dance.ts';
import {
  cameraVmd,
  danceVmd,
  fileTurn,
  modelFile,
  poseVpd,
  shiftJis,
  vpdText,
  writeVmd,
} from '../../../dev/testing/vmd.ts';
import { bakeVmd } from './bake.ts';
import { cameraAt, readCamera } from './camera.ts';
import { MotionFileError } from './error.ts';
import { kindOfFile } from './identify.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { readVpd } from './vpd.ts';

function reasonOf(read, bytes) {
  try {
    read(bytes);
  } catch (error) {
    if (error instanceof MotionFileError) return error.reason;
    throw error;
  }
}

const NOD = { name: '頭', frame: 3, turn: fileTurn([20, 0, 0]) };
const nod = () => writeVmd({ bones: [NOD] });
const [HEAD_BYTES, FIRST_KEY] = [50, 54];
const LIGHTING = Uint8Array.from([...writeVmd({}).subarray(0, HEAD_BYTES + 12), 1, 0, 0, 0, ...new Uint8Array(28)]);

test.each([
  ['a dance', danceVmd(), 'dance', undefined, 'dance', 'dance'],
  ['a camera', cameraVmd(), 'camera', 'camera', undefined, 'camera'],
  [
    'a dance with a camera',
    writeVmd({ bones: [NOD], cameras: [{ frame: 0 }] }),
    'dance',
    undefined,
    undefined,
    'dance',
  ],
  ['a pose', poseVpd(), 'pose', 'pose', 'pose', undefined],
  ['lighting', LIGHTING, 'lighting', 'lighting', 'lighting', 'lighting'],
  ['a PMX model', modelFile(), 'model', 'model', 'model', 'model'],
  ['a PMD model', Uint8Array.from(shiftJis('Pmd\0\0')), 'model', 'model', 'model', 'model'],
  ['no bytes', new Uint8Array(), 'empty', 'empty', 'empty', 'empty'],
  ['a VMD with no keys', writeVmd({}), 'empty', 'empty', 'empty', 'empty'],
  ['half a dance', danceVmd().subarray(0, 2000), 'cutOff', 'cutOff', 'cutOff', 'cutOff'],
  ['a web page', new TextEncoder().encode('<!doctype html>'), 'other', 'notVmd', 'notVmd', 'notVpd'],
])('%s is known for what it is, and refused as anything else', (_, bytes, kind, ...reasons) => {
  expect(kindOfFile(bytes)).toBe(kind);
  expect([bakeVmd, readCamera, readVpd].map((read) => reasonOf(read, bytes))).toEqual(reasons);
});

test('a message names the cause', () => {
  expect(() => bakeVmd(cameraVmd())).toThrow(/camera motion, not a dance/);
  expect(() => bakeVmd(new Uint8Array(MAX_FILE_BYTES + 1))).toThrow(/too large.*64 MB/);
  expect(() => bakeVmd(writeVmd({ bones: [{ ...NOD, frame: 54_001 }] }))).toThrow(/too long.*30 minutes/);
  expect(() => bakeVmd(writeVmd({ bones: [{ ...NOD, move: [0, Number.NaN, 0] }] }))).toThrow(/damaged/);
});

describe('a VMD', () => {
  const clean = bakeVmd(nod());

  test('is cut off if it ends inside its bones or morphs, and may end anywhere after them', () => {
    const bytes = nod();
    const AFTER_BONES = FIRST_KEY + 111;
    const whole = [...bytes.keys()].filter(
      (length) => length > 0 && reasonOf(bakeVmd, bytes.subarray(0, length)) !== 'cutOff',
    );
    expect(whole).toEqual([HEAD_BYTES, AFTER_BONES, ...[...bytes.keys()].slice(AFTER_BONES + 4)]);
    for (const length of whole.slice(1)) expect(bakeVmd(bytes.subarray(0, length)).dance).toEqual(clean.dance);
  });

  test('may hold a camera key that its count leaves out, and says that its end was not read', () => {
    const bytes = writeVmd({ bones: [NOD], cameras: [{ frame: 0 }] }).subarray(0, -8);
    bytes[FIRST_KEY + 111 + 4] = 0;
    expect(bakeVmd(bytes)).toEqual({ ...clean, extras: ['tail'] });
  });

  test('with a camera names that, and is still a dance if the camera is cut off', () => {
    const bytes = writeVmd({ bones: [NOD], cameras: [{ frame: 0 }] });
    expect(bakeVmd(bytes).extras).toEqual(['camera']);
    expect([bakeVmd, readCamera].map((read) => reasonOf(read, bytes.subarray(0, -20)))).toEqual([undefined, 'cutOff']);
    expect(readCamera(cameraVmd().subarray(0, -2))).toEqual(readCamera(cameraVmd()));
  });

  test('may have bad numbers and late keys in what is left out', () => {
    const bones = [NOD, { name: '髪', frame: 1e9, move: [Number.NaN, 0, 0] }];
    expect(bakeVmd(writeVmd({ bones, morphs: [{ name: '照れ', frame: 0, weight: Number.NaN }] }))).toEqual({
      ...clean,
      leftOut: { bones: ['髪'], morphs: ['照れ'] },
    });
  });

  test.each([
    ['center', 'upper body', 'head', 'arm_L', 'elbow_R', 'leg IK_L', 'blink', 'a'],
    ['Center', 'UpperBody', 'Head', 'LeftArm', 'right elbow', 'LegIK.L', 'Blink', 'A'],
  ])('may have English names, such as %s and %s', (...english) => {
    const named = (names) =>
      writeVmd({
        bones: names.slice(0, 6).map((name, at) => ({ name, frame: 3, move: [0, 1, 0], turn: fileTurn([9, at, 20]) })),
        morphs: names.slice(6).map((name) => ({ name, frame: 0, weight: 1 })),
      });
    const japanese = ['センター', '上半身', '頭', '左腕', '右ひじ', '左足ＩＫ', 'まばたき', 'あ'];
    expect(bakeVmd(named(english))).toEqual(bakeVmd(named(japanese)));
  });

  test('with a bone in both languages follows the Japanese, and names the other', () => {
    const bones = [{ ...NOD, name: 'head', turn: fileTurn([0, 40, 0]) }, NOD];
    expect(bakeVmd(writeVmd({ bones }))).toEqual({ ...clean, leftOut: { bones: ['head'], morphs: [] } });
  });

  test('that would leave the pet standing still is refused', () => {
    for (const key of [
      { ...NOD, name: 'Bip01 Pelvis' },
      { name: '頭', frame: 30 },
    ])
      expect(() => bakeVmd(writeVmd({ bones: [key] }))).toThrow('Nothing in this file would move a pet');
  });

  test('that promises four billion keys is cut off', () => {
    expect(reasonOf(bakeVmd, nod().fill(0xff, HEAD_BYTES, FIRST_KEY))).toBe('cutOff');
  });

  test('may have rubbish after a name', () => {
    expect(bakeVmd(nod().fill(0xfd, FIRST_KEY + 3, FIRST_KEY + 15))).toEqual(clean);
  });

  test('may cut a long name inside a character', () => {
    expect(bakeVmd(writeVmd({ bones: [NOD, { ...NOD, name: 'とてもながいかみのけ' }] })).leftOut.bones).toEqual([
      'とてもながいか',
    ]);
  });

  test('may be of the first version', () => {
    const head = [...shiftJis('Vocaloid Motion Data file'), ...new Uint8Array(15)];
    expect(bakeVmd(Uint8Array.from([...head, ...nod().subarray(HEAD_BYTES)]))).toEqual(clean);
  });

  test('may lie inside a larger buffer', () => {
    expect(bakeVmd(Uint8Array.from([1, 2, 3, ...nod()]).subarray(3))).toEqual(clean);
  });

  test('with any bytes of its values changed gives a sound dance, or a reason', () => {
    const bytes = danceVmd(0.5);
    const change = fc.tuple(fc.nat(15), fc.integer({ min: 19, max: 110 }), fc.nat(255));
    fc.assert(
      fc.property(fc.array(change, { maxLength: 60, size: 'max' }), (changes) => {
        const changed = bytes.slice();
        for (const [key, at, value] of changes) changed[FIRST_KEY + 111 * key + at] = value;
        expect([undefined, 'damaged']).toContain(
          reasonOf((file) => expect(isSoundDance(bakeVmd(file).dance)).toBe(true), changed),
        );
      }),
    );
  });
});

describe('a VPD', () => {
  const content = [
    { 左腕: { turn: fileTurn([0, 0, 50]) }, 左髪１: { turn: fileTurn([9, 0, 0]) }, 右腕: {} },
    { 笑い: 1, 照れ: 1 },
  ];
  const text = vpdText(...content);
  const clean = readVpd(poseVpd(...content));

  test('poses what it moves, and leaves the rest as it was', () => {
    const rest = RIGS.whale.clips.idle.keys[0].pose;
    const { pose, leftOut } = readVpd(poseVpd(...content), rest);
    expect(pose.turns.armL.z).toBe(50 * DEGREE);
    expect(pose).toMatchObject({ eyes: 'happy', turns: { tail: rest.turns.tail, armR: rest.turns.armR } });
    expect(leftOut).toEqual({ bones: ['左髪１'], morphs: ['照れ'] });
  });

  test('may have bad numbers in what is left out', () => {
    expect(readVpd(Buffer.from(text.replace(/(左髪１\s+)0/, '$1nan')))).toEqual(clean);
  });

  test('is refused unread past 1 MB', () => {
    expect(() => readVpd(Buffer.from(text.padEnd(2 ** 20)))).toThrow('The pose is too large: the limit is 1 MB.');
  });

  test('bends its knees to its targets', () => {
    expect(readVpd(poseVpd({ センター: { move: [0, -3, 0] } })).pose.turns.legL.x).toBeLessThan(-30 * DEGREE);
  });

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Unix lines', Buffer.from(text.replaceAll('\r', ''))],
    ['no comments, and spaces', Uint8Array.from(shiftJis(text.replace(/\/\/.*/g, '').replaceAll(',', ', ')))],
  ])('saved again as %s is the same pose', (_, bytes) => {
    expect(readVpd(bytes)).toEqual(clean);
  });

  test.each([
    ['cutOff', text.slice(0, 30)],
    ['cutOff', text.slice(0, text.indexOf('Bone2'))],
    ['cutOff', text.slice(0, text.lastIndexOf('}'))],
    ['damaged', text.replace('0.000000', 'zero')],
    ['damaged', text.replace('0.000000,', '')],
    ['empty', vpdText({})],
    ['unusable', vpdText({ 左髪１: { turn: fileTurn([9, 0, 0]) } })],
    ['garbled', new TextDecoder().decode(poseVpd(...content))],
  ])('is refused as %s', (reason, broken) => {
    expect(reasonOf(readVpd, Buffer.from(broken))).toBe(reason);
  });
});

describe('a camera', () => {
  const viewOf = (key) => cameraAt(readCamera(writeVmd({ cameras: [{ frame: 0, ...key }] })), 0);

  test('in its starting place shows the whole square from the front', () => {
    const { pan, zoom, ...angles } = viewOf({});
    for (const value of [zoom - 1, pan.x, pan.y, ...Object.values(angles)]) expect(value).toBeCloseTo(0);
  });

  test('zooms in as it nears or narrows, but never loses the pet', () => {
    expect(viewOf({ distance: -25 }).zoom).toBeGreaterThan(1.3);
    expect(viewOf({ view: 15 }).zoom).toBeGreaterThan(1.3);
    expect(viewOf({ distance: 0, target: [0, 10, -25] }).zoom).toBeCloseTo(viewOf({ distance: -25 }).zoom);
    expect(viewOf({ distance: -900 }).zoom).toBe(0.6);
    expect(viewOf({ distance: 0, target: [300, -90, 0] })).toMatchObject({ zoom: 2, pan: { x: 0.25, y: -0.25 } });
  });

  test("finds the pet's face in a close-up of a human's, and looks lower for the feet", () => {
    expect(viewOf({ distance: -15, target: [0, 16.5, 0] }).pan.y).toBeCloseTo(0);
    expect(viewOf({ distance: -15, target: [0, 2, 0] }).pan.y).toBeLessThan(-0.2);
  });

  test('cuts between neighbouring frames, loops, and survives JSON', () => {
    const cameras = [
      { frame: 0 },
      { frame: 30 },
      { frame: 31, angles: [0, -Math.PI / 2, 0] },
      { frame: 60, angles: [0, -Math.PI / 2, 0] },
    ];
    const camera = JSON.parse(JSON.stringify(readCamera(writeVmd({ cameras }))));
    expect([1030, 1034, 1999, 2000, 3034].map((ms) => Math.abs(Math.round(cameraAt(camera, ms).yaw)))).toEqual([
      0, 90, 90, 0, 90,
    ]);
  });
});
