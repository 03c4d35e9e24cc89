import { MAX_CHARACTERS, MAX_LOADED_FILES } from '../../../../shared/spec/motions.ts';
import { phraseOf } from '../../../base/translated-error.ts';
import type { Refusal } from '../../../features/motions/edit-scene.ts';
import { MAX_PRESETS } from '../../../features/motions/scene-state.ts';
import type { MotionFileReason } from '../../../features/motions/vmd/error.ts';
import { MAX_FILE_MB, MAX_FILE_MINUTES, MAX_POSE_MB } from '../../../features/motions/vmd/limits.ts';
import { say } from './words.ts';

/** For the errors that name a reason in place of a phrase. */
const IN_CHINESE: Record<Refusal | MotionFileReason, string> = {
  notLoaded: '这个动作尚未加载，请先加载。',
  alwaysLoaded: '“无”始终处于加载状态。',
  full: `最多加载 ${MAX_LOADED_FILES} 个动作文件，请先卸载一个。`,
  noMotion: '动作库里没有这个动作。',
  builtIn: '内置动作可以卸载，但不能删除。',
  noCharacter: '场景里没有这个角色。',
  crowded: `一个场景最多容纳 ${MAX_CHARACTERS} 个角色。`,
  thePet: '宠物不能离开场景。',
  presetsFull: `最多保存 ${MAX_PRESETS} 个预设，请先删除一个。`,
  empty: '文件是空的，里面没有动作。',
  cutOff: '文件不完整，请重新下载或复制。',
  damaged: '文件已损坏，部分数据无法读取。',
  garbled: '这个文件另存为其他编码时丢失了名称，请使用原始文件。',
  tooLarge: `文件太大，上限是 ${MAX_FILE_MB} MB。`,
  poseTooLarge: `姿势文件太大，上限是 ${MAX_POSE_MB} MB。`,
  unusable: '这个文件不会让宠物动起来：它没有用到任何常见的日文或英文骨骼和表情。',
  tooLong: `动作太长，上限是 ${MAX_FILE_MINUTES} 分钟。`,
  model: '这是模型，不是动作。动作是 .vmd 文件。',
  camera: '这是镜头动作，不是舞蹈或姿势。请在“镜头”里加载。',
  lighting: '这个文件只有灯光，没有舞蹈和镜头。',
  dance: '这是舞蹈，请作为动作加载。',
  pose: '这是单个姿势，不是动作。请在“姿势工作室”里加载。',
  notVmd: '这不是 VMD 动作文件。',
  notVpd: '这不是 VPD 姿势文件。',
};

/** What to tell the user of an error, in the page's language. */
export function explain(error: Error & { reason?: unknown }): string {
  const phrase = phraseOf(error);
  return say({ ...phrase, zh: IN_CHINESE[(error.reason ?? error.cause) as Refusal] ?? phrase.zh });
}
