// What only the studio says of motions. The words that it shares with the Cardputer are in shared/ui/phrases/motion-phrases.ts.
import type { Mask, Procedural } from '../../../../../../shared/spec/motions.ts';
import { counted } from '../../../../../features/growth/growth-text.ts';
import type { Phrase, Words } from '../../../core/words.ts';

export const WORDS = {
  stage: {
    en: 'The stage. Drag or use the arrow keys to go round, + and − to zoom, 0 to reset.',
    zh: '舞台。拖动或按方向键环绕，+ 和 − 缩放，0 复位。',
  },
  onStage: { en: 'Characters on the stage', zh: '舞台上的角色' },
  invite: { en: 'Add a character', zh: '添加角色' },
  sendOff: { en: 'Take off the stage', zh: '请下舞台' },
  pinHint: { en: 'a private copy of its settings', zh: '使用一份独立的设置' },

  library: { en: 'Library', zh: '动作库' },
  more: { en: 'More', zh: '更多' },
  options: { en: 'Options', zh: '选项' },
  browse: { en: 'Browse motion files', zh: '浏览动作文件' },
  procedurals: { en: 'Procedural motions', zh: '程序化动作' },
  addFile: { en: 'Add a .vmd file…', zh: '添加 .vmd 文件…' },
  orDrop: { en: 'Or drop one anywhere on the page.', zh: '也可以把文件拖到页面的任意位置。' },
  alwaysLoaded: { en: 'Always loaded', zh: '始终加载' },
  delete: { en: 'Delete', zh: '删除' },
  deletion: {
    en: 'It leaves the library, with its settings. Your own .vmd file is not touched.',
    zh: '它和它的设置会从动作库中删除，你的 .vmd 原文件不受影响。',
  },

  details: { en: 'Motion details', zh: '动作详情' },
  current: { en: 'Current motion', zh: '当前动作' },
  play: { en: 'Play', zh: '播放' },
  pause: { en: 'Pause', zh: '暂停' },
  position: { en: 'Position', zh: '进度' },
  own: { en: "These settings are this character's own.", zh: '这些设置只属于当前角色。' },
  shared: {
    en: 'These settings are shared by all who have not pinned it.',
    zh: '这些设置由所有未固定此动作的角色共用。',
  },
  leftOut: {
    en: (bones: number, morphs: number) => `Left out: ${counted(bones, 'bone')}, ${counted(morphs, 'morph')}`,
    zh: (bones: number, morphs: number) => `未使用：${bones} 根骨骼，${morphs} 个表情`,
  },
  layers: { en: 'Layers', zh: '图层' },
  addLayer: { en: 'Add a layer', zh: '添加图层' },
  layerHint: { en: 'Choose a file to play over it.', zh: '选择一个叠加在上面播放的文件。' },
  noLayers: { en: 'The library has no other file', zh: '动作库里没有其他文件' },
  remove: { en: 'Remove', zh: '移除' },
  weight: { en: 'Weight', zh: '权重' },
  mask: { en: 'Mask', zh: '范围' },
  mode: { en: 'Mode', zh: '模式' },
  noModes: { en: 'Load a procedural motion from the Library first', zh: '请先在动作库里加载程序化动作' },
  overrides: { en: 'Bone overrides', zh: '骨骼覆盖' },
  otherBone: { en: 'Other bone', zh: '其他骨骼' },
  reset: { en: 'Reset', zh: '重置' },
  presets: { en: 'Presets', zh: '预设' },
  presetName: { en: 'Name these settings', zh: '给这些设置起个名字' },
  save: { en: 'Save', zh: '保存' },
  replace: { en: 'Replace', zh: '替换' },
  presetReplacement: {
    en: 'A preset has this name already. Its settings will be lost.',
    zh: '已有同名的预设，它的设置将会丢失。',
  },
  presetDeletion: { en: 'This is the only copy. It cannot be brought back.', zh: '预设只有这一份，删除后无法找回。' },
  apply: { en: 'Apply', zh: '应用' },
  speed: { en: 'Speed', zh: '速度' },
} satisfies Words;

export const PROCEDURAL_HINTS: Record<Procedural, Phrase> = {
  none: { en: "The character's own idling", zh: '角色自己的待机动作' },
  idle: { en: 'Slow, easy breathing', zh: '缓缓地呼吸' },
  autodance: { en: "To the music's beat, or its own", zh: '跟着音乐或自己的节拍起舞' },
  gesture: { en: 'Talks with its hands', zh: '用手势说话' },
  expression: { en: 'One face after another', zh: '轮流做出各种表情' },
};

export const MASK_WORDS: Record<Mask, Phrase> = {
  whole: { en: 'Whole body', zh: '全身' },
  upper: { en: 'Upper', zh: '上半身' },
  lower: { en: 'Lower', zh: '下半身' },
  face: { en: 'Face', zh: '面部' },
};
