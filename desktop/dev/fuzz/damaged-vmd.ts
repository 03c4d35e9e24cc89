// Damages good files and feeds them to the importer, which must refuse each with a reason or make sound numbers of it.
import assert from 'node:assert';
import { isSoundDance } from '../../../shared/motion/dance.ts';
import type { Pose } from '../../../shared/rig/pose.ts';
import { bakeVmd } from '../../features/motions/vmd/bake.ts';
import { cameraAt, readCamera } from '../../features/motions/vmd/camera.ts';
import { MotionFileError } from '../../features/motions/vmd/error.ts';
import { BONE_KEY, MODEL_NAME_BYTES, SIGNATURE_BYTES } from '../../features/motions/vmd/format.ts';
import { readVmd } from '../../features/motions/vmd/read-vmd.ts';
import { retarget } from '../../features/motions/vmd/retarget.ts';
import { readVpd } from '../../features/motions/vmd/vpd.ts';
import { Dice } from '../proof/dice.ts';
import { cameraVmd, danceVmd, poseVpd, writeVmd } from '../testing/vmd.ts';

const FIRST_KEY_AT = SIGNATURE_BYTES + MODEL_NAME_BYTES + 4;
const ODD_FLOATS = [0, -0, 1, -1, 1e-45, 1e-20, 1e10, -1e20, 3.4e38, -3.4e38, Number.NaN, Number.POSITIVE_INFINITY];
const ODD_COUNTS = [0, 1, 2, 127, 128, 255, 54_000, 54_001, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1];
const ODD_WORDS = ['{', '}', ';', ',', '//', '\r', '\0', 'Bone9{', 'Morph0{', '1e38', '-0', 'NaN', '0,0,0,0'];
/** A longer dance is only sampled, since baking one takes as long as a thousand other inputs. */
const MOST_BAKED_FRAMES = 300;

const BONES = [
  ...['全ての親', 'センター', 'グルーブ', '腰', '下半身', '上半身', '上半身2', '首', '頭'],
  ...['左', '右'].flatMap((side) =>
    ['肩', '腕', '腕捩', 'ひじ', '手捩', '手首', '足', 'ひざ', '足首', '足ＩＫ', '足IK親'].map((bone) => side + bone),
  ),
];

/** A file that is well formed, with numbers that no dancer would have. */
function oddDance(dice: Dice): Uint8Array {
  const float = (): number =>
    dice.chance(70) ? dice.roll(-2000, 2000) / 1000 : dice.pick(ODD_FLOATS.filter(Number.isFinite));
  const handle = (): number => dice.pick([0, 20, 107, 127, 255]);
  const bones = Array.from({ length: dice.roll(1, 12) }, () => ({
    name: dice.pick(BONES),
    frame: dice.roll(0, 6),
    move: [float(), float(), float()] as const,
    turn: [float(), float(), float(), float()] as const,
    curves: Array.from({ length: 4 }, () => [handle(), handle(), handle(), handle()] as const),
  }));
  const morphs = [{ name: dice.pick(['あ', 'まばたき', '笑い']), frame: dice.roll(0, 6), weight: float() }];
  const switches = [{ frame: dice.roll(0, 6), isOn: { 左足ＩＫ: dice.chance(50), 右足ＩＫ: dice.chance(50) } }];
  return writeVmd({ bones, morphs, switches });
}

function damage(file: Buffer, dice: Dice): Buffer {
  const at = dice.roll(0, file.length);
  const overwrite = (bytes: Uint8Array, from = at): Buffer =>
    Buffer.concat([file.subarray(0, from), bytes, file.subarray(from + bytes.length)]);
  const insert = (bytes: Uint8Array): Buffer => Buffer.concat([file.subarray(0, at), bytes, file.subarray(at)]);
  const float = new Uint8Array(Float32Array.of(dice.pick(ODD_FLOATS)).buffer);
  const count = new Uint8Array(Uint32Array.of(dice.pick(ODD_COUNTS)).buffer);
  const inKey = FIRST_KEY_AT + dice.roll(0, 8) * BONE_KEY.bytes + BONE_KEY.move + 4 * dice.roll(0, 6);
  return dice.pick([
    () => overwrite(Uint8Array.of(dice.roll(0, 255))),
    () => overwrite(float),
    () => overwrite(float, inKey),
    () => overwrite(float, FIRST_KEY_AT + 4 * dice.roll(0, 10)),
    () => overwrite(count),
    () => overwrite(count, dice.pick([FIRST_KEY_AT - 4, Math.max(file.length - 4 * dice.roll(1, 16), 0)])),
    () => insert(Buffer.from(dice.pick(ODD_WORDS))),
    () => insert(file.subarray(dice.roll(0, at), at)),
    () => Buffer.concat([file.subarray(0, at), file.subarray(at + dice.roll(1, 8))]),
    () => file.subarray(0, at),
  ])();
}

const GOOD_FILES = [
  danceVmd(0.5),
  cameraVmd(),
  poseVpd(),
  poseVpd({ センター: { move: [1, 2, 3] }, 左足ＩＫ: { move: [0, 2, 0] } }, { あ: 1 }),
];

/** The same number always gives the same file. */
export function damagedFile(number: number): Uint8Array {
  const dice = new Dice(number);
  const isOdd = dice.chance(35);
  let file: Buffer = Buffer.from(isOdd ? oddDance(dice) : dice.pick(GOOD_FILES));
  while (dice.chance(isOdd ? 30 : 70)) file = damage(file, dice);
  return file;
}

/** The engine's numbers are integers of 32 bits, on both platforms. */
function checkPose({ turns, shift, height }: Pose): void {
  const numbers = [...Object.values(turns), shift].flatMap(({ x, y, z }) => [x, y, z]);
  for (const number of [...numbers, height]) assert((number | 0) === number, `a pose holds ${number}`);
}

function checkDance(file: Uint8Array): void {
  const motion = readVmd(file);
  for (const pose of retarget(motion, [0, 1.5, motion.lastFrame / 2, motion.lastFrame])) checkPose(pose);
  if (motion.lastFrame <= MOST_BAKED_FRAMES)
    assert(isSoundDance(bakeVmd(file).dance), 'the device would refuse the dance');
}

function checkCamera(file: Uint8Array): void {
  const camera = readCamera(file);
  for (const part of [0, 0.3, 0.99]) {
    const { pan, ...view } = cameraAt(camera, part * camera.lengthMs);
    for (const [name, value] of Object.entries({ ...pan, ...view }))
      assert(Number.isFinite(value), `${name} is ${value}`);
  }
}

/** Reads the file as a dance, a camera and a pose. Throws if any of them breaks its promise. */
export function checkFile(file: Uint8Array): void {
  for (const check of [checkDance, checkCamera, () => checkPose(readVpd(file).pose)]) {
    try {
      check(file);
    } catch (error) {
      if (!(error instanceof MotionFileError)) throw error;
    }
  }
}
