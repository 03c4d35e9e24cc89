// babylon-mmd is an independent player. TWINPET_VMD and TWINPET_CAMERA name further files to compare.
import { readFileSync } from 'node:fs';
import { Bone } from '@babylonjs/core/Bones/bone.js';
import { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { VmdLoader } from 'babylon-mmd/esm/Loader/vmdLoader.js';
import 'babylon-mmd/esm/Runtime/Animation/mmdRuntimeCameraAnimation.js';
import 'babylon-mmd/esm/Runtime/Animation/mmdRuntimeModelAnimation.js';
import { MmdCamera } from 'babylon-mmd/esm/Runtime/mmdCamera.js';
import { MmdModel } from 'babylon-mmd/esm/Runtime/mmdModel.js';
import { describe, expect, test } from 'vitest';
import { DANCE_FRAME_MS, danceFrames } from '../../../../shared/motion/dance.ts';
import { jointsAt } from '../../../dev/testing/dancing.ts';
import { busyDance, writeVmd } from '../../../dev/testing/vmd.ts';
import { bakeVmd } from './bake.ts';
import { cameraAt, readCamera } from './camera.ts';
import { dancerAt } from './dancer.ts';
import { readVmd } from './read-vmd.ts';
import { chain, turnBy, turned } from './space.ts';

const scene = new Scene(new NullEngine());
const load = (bytes) => new VmdLoader(scene).loadFromBufferAsync('file', Uint8Array.from(bytes).buffer);
const named = (path) => (path ? [[path, readFileSync(path)]] : []);

/** Name, parent and place, with z away from the viewer. */
const BONES = [
  ['全ての親', '', [0, 0, 0]],
  ['センター', '全ての親', [0, 8, 0]],
  ['グルーブ', 'センター', [0, 8.2, 0]],
  ['腰', 'グルーブ', [0, 12, 0]],
  ['下半身', '腰', [0, 13, 0]],
  ['上半身', '腰', [0, 13, 0]],
  ['上半身2', '上半身', [0, 14, 0]],
  ['首', '上半身2', [0, 16, 0]],
  ['頭', '首', [0, 17, 0]],
  ...Object.entries({ 左: 1, 右: -1 }).flatMap(([side, x]) => [
    [`${side}肩`, '上半身2', [x / 2, 16, 0]],
    [`${side}腕`, `${side}肩`, [x, 15.5, 0]],
    [`${side}腕捩`, `${side}腕`, [2 * x, 14.7, 0]],
    [`${side}ひじ`, `${side}腕捩`, [3 * x, 14, 0]],
    [`${side}腰キャンセル`, '下半身', [x, 10.8, 0]],
    [`${side}足`, `${side}腰キャンセル`, [x, 10.8, 0]],
    [`${side}ひざ`, `${side}足`, [x, 6.1, 0]],
    [`${side}足首`, `${side}ひざ`, [x, 1.3, 0]],
    [`${side}足ＩＫ`, '全ての親', [x, 1.3, 0]],
  ]),
];
const indexOf = (name) => BONES.findIndex(([each]) => each === name);
const APPENDS_ROTATION = 0x100;

function metadataOf([name, parent]) {
  const bone = { name, parentBoneIndex: indexOf(parent), transformOrder: 0, flag: 0 };
  if (name.endsWith('キャンセル'))
    return { ...bone, flag: APPENDS_ROTATION, appendTransform: { parentIndex: indexOf('腰'), ratio: -1 } };
  if (!name.endsWith('ＩＫ')) return bone;
  const hinge = { minimumAngle: [-Math.PI, 0, 0], maximumAngle: [-0.008, 0, 0] };
  const links = [{ target: indexOf(`${name[0]}ひざ`), limitation: hinge }, { target: indexOf(`${name[0]}足`) }];
  return { ...bone, ik: { target: indexOf(`${name[0]}足首`), iteration: 200, rotationConstraint: 2, links } };
}

/** Gives, for a frame, each bone's matrix on the stage. */
async function playerOf(bytes) {
  const skeleton = new Skeleton('', '', scene);
  for (const [name, parent, at] of BONES) {
    const offset = Vector3.FromArray(at).subtract(Vector3.FromArray(BONES[indexOf(parent)]?.[2] ?? [0, 0, 0]));
    new Bone(name, skeleton, skeleton.bones[indexOf(parent)], Matrix.Translation(offset.x, offset.y, offset.z));
  }
  const metadata = { bones: BONES.map(metadataOf), morphs: [], meshes: [], materials: [], rigidBodies: [], skeleton };
  const model = new MmdModel({ metadata }, skeleton, null, null, false, { ...console, warn() {} });
  model.setRuntimeAnimation(model.createRuntimeAnimation(await load(bytes)));
  return (frame) => {
    model.beforePhysics(frame);
    return (name) => Matrix.FromArray(model.runtimeBones[indexOf(name)].worldMatrix);
  };
}

const axes = ['x', 'y', 'z'];
const unitsOf = (turn) => [turned([1, 0, 0], turn), turned([0, 1, 0], turn), turned([0, 0, 1], turn)];

/** In degrees, between one of Babylon's matrices and the places where one of our rotations sends the axes. */
function angleBetween(matrix, [x, y, z]) {
  const ours = Matrix.FromArray([x[0], x[1], -x[2], 0, y[0], y[1], -y[2], 0, -z[0], -z[1], z[2], 0, 0, 0, 0, 1]);
  const [a, b] = [matrix, ours].map((each) => Quaternion.FromRotationMatrix(each).normalize());
  return (Math.acos(Math.min(Math.abs(Quaternion.Dot(a, b)), 1)) * 360) / Math.PI;
}

function expectWithin(most, errors) {
  expect(errors.length).toBeGreaterThan(100);
  const worst = errors.reduce((a, b) => Math.max(a, b));
  if (process.env.TWINPET_VMD) console.log(expect.getState().currentTestName, errors.length, worst);
  expect(worst).toBeLessThan(most);
}

/** Whole frames, where keys lie, and two moments between each pair. */
const momentsOf = (lastFrame) => Array.from({ length: 3 * lastFrame + 1 }, (_, third) => third / 3);

const OFF = { 左足ＩＫ: false, 右足ＩＫ: false };
const DANCES = [['a generated dance', writeVmd(busyDance(6))], ...named(process.env.TWINPET_VMD)];

describe.each(DANCES)('%s', (_, bytes) => {
  const motion = readVmd(bytes);

  test('folded bones agree within 1°, on and between keys', async () => {
    const play = await playerOf(bytes);
    const errors = momentsOf(motion.lastFrame).flatMap((frame) => {
      const theirs = play(frame);
      const { root, hips, chest, head, L, R } = dancerAt(motion, frame);
      const trunk = [root, hips, chest];
      return Object.entries({
        腰: [root],
        下半身: [root, hips],
        上半身2: trunk,
        頭: [...trunk, head],
        左腕捩: [...trunk, L.arm],
        左ひじ: [...trunk, L.arm, L.fore],
        右腕捩: [...trunk, R.arm],
        右ひじ: [...trunk, R.arm, R.fore],
      }).map(([name, turns]) => angleBetween(theirs(name), unitsOf(turns.reduce(chain))));
    });
    expectWithin(1, errors);
  });

  test('the baked chest and head, as the shared player turns them, agree within 1°', async () => {
    const play = await playerOf(bytes);
    const { dance } = bakeVmd(bytes);
    const level = turnBy([-6, 0, 0]);
    const errors = Array.from({ length: danceFrames(dance) }, (_, frame) => {
      const [theirs, joints] = [play(frame * 1.5), jointsAt(dance, frame * DANCE_FRAME_MS)];
      const ours = (bone) =>
        axes.map((axis) =>
          turned(
            axes.map((part) => joints[bone].turn[axis][part] / 4096),
            level,
          ),
        );
      return [angleBetween(theirs('上半身2'), ours('chest')), angleBetween(theirs('頭'), ours('head'))];
    });
    expectWithin(1, errors.flat());
  });

  test('the solver brings the ankles where an iterating one does, within 2% of a leg', async () => {
    const play = await playerOf(bytes);
    const errors = momentsOf(motion.lastFrame).flatMap((frame) => {
      const [theirs, { L, R }] = [play(frame), dancerAt(motion, frame)];
      return Object.entries({ 左足首: L.ankleAt, 右足首: R.ankleAt }).map(([name, [x, y, z]]) =>
        Vector3.Distance(theirs(name).getTranslation(), new Vector3(x, y, -z)),
      );
    });
    expectWithin(0.19, errors);
  });
});

test('legs whose targets are switched off agree within 1°', async () => {
  const bytes = writeVmd({ ...busyDance(3, 7), switches: [{ frame: 0, isOn: OFF }] });
  const [play, motion] = [await playerOf(bytes), readVmd(bytes)];
  const errors = momentsOf(motion.lastFrame).flatMap((frame) => {
    const [theirs, { root, hips, L, R }] = [play(frame), dancerAt(motion, frame)];
    return Object.entries({ 左足: [L.leg.thigh], 右ひざ: [R.leg.thigh, R.leg.knee] }).map(([name, turns]) =>
      angleBetween(theirs(name), unitsOf([root, hips, ...turns].reduce(chain))),
    );
  });
  expectWithin(1, errors);
});

const curves = [0, 1, 2, 3, 4, 5].map((channel) => [100 - 15 * channel, 10, 30, 70 + 10 * channel]);
const CAMERA = writeVmd({
  cameras: [
    { frame: 41, angles: [0.5, -2, -0.4] },
    { frame: 0, angles: [-0.3, 0.4, 0] },
    { frame: 70, angles: [0, 5, 0.2], curves },
    { frame: 40, angles: [-0.8, 1.5, 0.6], curves },
  ],
});

test.each([['a generated camera', CAMERA], ...named(process.env.TWINPET_CAMERA)])(
  '%s looks the same way within 1°',
  async (_, bytes) => {
    const theirs = new MmdCamera('', undefined, scene);
    theirs.setRuntimeAnimation(theirs.createRuntimeAnimation(await load(bytes)));
    const camera = readCamera(bytes);
    const errors = momentsOf(camera.keys.at(-1).frame - 1).map((third) => {
      const frame = third + 0.01;
      theirs.animate(frame);
      const { yaw, pitch, roll } = cameraAt(camera, (frame * 1000) / 30);
      const ours = [turnBy([0, 0, roll]), turnBy([pitch, 0, 0]), turnBy([0, yaw, 0])].reduce(chain);
      return angleBetween(theirs.getViewMatrix(true), unitsOf(ours));
    });
    expectWithin(1, errors);
  },
);
