// MikuMikuDance files for tests. `writeVmd` makes any other.
import type { Point, Turn } from '../../features/motions/vmd/space.ts';
import {
  fileTurn,
  shiftJis,
  type VmdBoneKey,
  type VmdContent,
  writeVmd,
} from '../../features/motions/vmd/write-vmd.ts';

export { fileTurn, shiftJis, writeVmd };

/**
 * A dance that sways, steps, waves and sings, with a key every half second. Each `variant` looks different.
 * It also moves the bone 左髪１ and the morph 照れ, which are left out.
 */
export function danceVmd(seconds = 2, variant = 0): Uint8Array {
  const frames = Array.from({ length: Math.ceil(seconds * 2) + 1 }, (_, beat) =>
    Math.min(beat * 15, Math.round(seconds * 30)),
  );
  const bones = frames.flatMap((frame, beat): VmdBoneKey[] => {
    const swing = Math.cos(beat * Math.PI + variant) * (1 - (beat % 7) / 20);
    return [
      { name: 'センター', frame, move: [2 * swing, -0.6, 0], turn: fileTurn([0, 20 * swing, 5 * swing]) },
      { name: '上半身', frame, turn: fileTurn([0, 0, -10 * swing]) },
      { name: '頭', frame, turn: fileTurn([0, 0, 12 * swing]) },
      { name: '左腕', frame, turn: fileTurn([0, -20, 30 + 40 * swing]) },
      { name: '右腕', frame, turn: fileTurn([0, 20, -30 + 40 * swing]) },
      { name: '左足ＩＫ', frame, move: [2 * swing, Math.max(-2 * swing, 0), 0] },
      { name: '右足ＩＫ', frame, move: [2 * swing, Math.max(2 * swing, 0), 0] },
      { name: '左髪１', frame, turn: fileTurn([10, 0, 0]) },
    ];
  });
  const morphs = frames.flatMap((frame, beat) =>
    ['あ', '笑い', '照れ'].map((name) => ({ name, frame, weight: beat % 2 })),
  );
  return writeVmd({ bones, morphs });
}

/** A camera that goes half way round, rises and closes in on the face. */
export function cameraVmd(seconds = 2): Uint8Array {
  const cameras: VmdContent['cameras'] = [
    { frame: 0 },
    { frame: Math.round(seconds * 30), distance: -20, target: [0, 16, 0], angles: [-0.3, Math.PI, 0.1] },
  ];
  return writeVmd({ model: 'カメラ・照明', cameras });
}

/** The start of a PMX model. */
export function modelFile(): Uint8Array {
  return Uint8Array.from([...shiftJis('PMX '), 0, 0, 0, 64, 8, ...new Uint8Array(64)]);
}

type VpdBones = Readonly<Record<string, { move?: Point; turn?: Turn }>>;

const ARM_RAISED: VpdBones = { 左腕: { turn: fileTurn([0, 0, 60]) }, 左髪１: { turn: fileTurn([10, 0, 0]) } };

/** A pose as MikuMikuDance writes it, before it is encoded. */
export function vpdText(bones = ARM_RAISED, morphs: Readonly<Record<string, number>> = {}): string {
  const list = (numbers: readonly number[]): string => numbers.map((number) => number.toFixed(6)).join(',');
  const boneBlocks = Object.entries(bones).map(
    ([name, { move = [0, 0, 0], turn = [0, 0, 0, 1] }], index) =>
      `Bone${index}{${name}\n  ${list(move)};\t\t\t\t// trans x,y,z\n  ${list(turn)};\t\t// Quaternion x,y,z,w\n}\n`,
  );
  const morphBlocks = Object.entries(morphs).map(([name, weight], index) => `Morph${index}{${name}\n  ${weight};\n}\n`);
  const head = `Vocaloid Pose Data file\n\npet.osm;\t\t// 親ファイル名\n${boneBlocks.length};\t\t\t\t// 総ポーズボーン数\n`;
  return [head, ...boneBlocks, ...morphBlocks].join('\n').replaceAll('\n', '\r\n');
}

/** By default it raises the left arm, and moves 左髪１, which is left out. */
export function poseVpd(...content: Parameters<typeof vpdText>): Uint8Array {
  return Uint8Array.from(shiftJis(vpdText(...content)));
}

const BODY = ['全ての親', 'センター', 'グルーブ', '腰', '下半身', '上半身', '上半身2', '首', '頭'];
const LIMBS = ['肩', '腕', '腕捩', 'ひじ', '手首', '足', 'ひざ', '足ＩＫ', '中指１', '中指２', '人指１', '人指２'];
const BUSY_BONES = [...BODY, ...LIMBS.flatMap((name) => [`左${name}`, `右${name}`])];
const TRAVELLERS = /全ての親|センター|グルーブ|ＩＫ/;

/** As dense as a published dance, at 150 keys a second, with turns and curves by chance and the last keys first. */
export function busyDance(seconds: number, seed = 1): VmdContent {
  let state = seed;
  const chance = (): number => {
    state = (state * 48_271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
  const upTo = (most: number): number => (2 * chance() - 1) * most;
  const within = (most: number): Point => [upTo(most), upTo(most), upTo(most)];
  const handle = (): number => Math.floor(chance() * 128);
  const lastFrame = seconds * 30;
  const rounds = Math.ceil((seconds * 150) / BUSY_BONES.length);
  const bones = Array.from({ length: rounds * BUSY_BONES.length }, (_, index): VmdBoneKey => {
    const round = rounds - 1 - Math.floor(index / BUSY_BONES.length);
    const name = BUSY_BONES[index % BUSY_BONES.length];
    return {
      name,
      frame: index === 0 ? lastFrame : Math.floor(((round + 0.8 * chance()) * lastFrame) / rounds),
      move: within(TRAVELLERS.test(name) ? 1.5 : 0),
      turn: fileTurn(within(BODY.includes(name) ? 15 : 70)),
      curves: [0, 1, 2, 3].map(() => [handle(), handle(), handle(), handle()]),
    };
  });
  const morphs = Array.from({ length: seconds * 14 }, (_, index) => ({
    name: ['まばたき', '笑い', 'あ', 'い', 'う', 'お'][index % 6],
    frame: Math.floor(chance() * lastFrame),
    weight: chance(),
  }));
  return { bones, morphs };
}
