import type { Eyes, Mouth } from '../../../shared/motion/pose.ts';
import type { Phrase, Words } from '../shell/words.ts';
import { MAX_IMPORT_MB, MAX_MUSIC_MB } from './protocol.ts';

export const WORDS = {
  stage: {
    en: 'The stage. Drag or use the arrow keys to go round, + and − to zoom, 0 to reset.',
    zh: '舞台。拖动或按方向键环绕，+ 和 − 缩放，0 复位。',
  },
  reset: { en: 'Reset', zh: '重置' },
  delete: { en: 'Delete', zh: '删除' },
  deletion: {
    en: 'Twinpet deletes its own copy. Your file is not touched.',
    zh: 'Twinpet 只删除自己的副本，你的原文件不受影响。',
  },

  camera: { en: 'Camera', zh: '镜头' },
  yaw: { en: 'Orbit', zh: '环绕' },
  pitch: { en: 'Height', zh: '高度' },
  zoom: { en: 'Zoom', zh: '缩放' },
  cameras: { en: 'Camera motions', zh: '镜头动作' },
  noCameras: { en: 'No camera motion yet', zh: '还没有镜头动作' },
  addCamera: { en: 'Add a camera .vmd…', zh: '添加镜头 .vmd…' },

  gaze: { en: 'Gaze', zh: '视线' },
  follows: { en: 'Follow the pointer', zh: '跟随指针' },
  followsHint: { en: 'Heads and eyes, over any motion.', zh: '头和眼睛跟随指针，可叠加在任何动作上。' },

  poseStudio: { en: 'Pose studio', zh: '姿势工作室' },
  poseHint: {
    en: 'What you pose is held. The rest goes on with the motion.',
    zh: '摆好的部位保持不动，其余部位继续播放动作。',
  },
  bone: { en: 'Bone', zh: '骨骼' },
  eyes: { en: 'Eyes', zh: '眼睛' },
  mouth: { en: 'Mouth', zh: '嘴' },
  asPlayed: { en: 'As played', zh: '随动作' },
  release: { en: 'Let go', zh: '松开' },
  exportPng: { en: 'Export a PNG', zh: '导出 PNG' },
  poses: { en: 'Poses', zh: '姿势' },
  noPoses: { en: 'No pose is saved', zh: '还没有保存的姿势' },
  poseName: { en: 'Name this pose', zh: '给这个姿势起个名字' },
  save: { en: 'Save', zh: '保存' },
  addPose: { en: 'Load a .vpd…', zh: '加载 .vpd…' },

  music: { en: 'Background music', zh: '背景音乐' },
  musicHint: {
    en: "It keeps time with the pet's file motion, and gives autodance its beat.",
    zh: '音乐与宠物的动作文件同步，也为自动舞蹈提供节拍。',
  },
  tracks: { en: 'Tracks', zh: '曲目' },
  noTracks: { en: 'No music yet', zh: '还没有音乐' },
  addMusic: { en: 'Add music…', zh: '添加音乐…' },
  volume: { en: 'Volume', zh: '音量' },
  noBeat: { en: 'no steady beat', zh: '没有稳定的节拍' },
  unplayable: {
    en: 'This browser cannot play it: it is damaged, or is not music.',
    zh: '浏览器无法播放：文件已损坏，或者不是音乐。',
  },
  needsClick: { en: 'Choose the track under Background music to start it.', zh: '请在“背景音乐”里点选曲目开始播放。' },

  import: { en: 'Import', zh: '导入' },
  importHint: {
    en: 'Dances and cameras (.vmd), poses (.vpd), music, character packs, and zips of them. Or drop them anywhere on the page.',
    zh: '舞蹈和镜头（.vmd）、姿势（.vpd）、音乐、角色包，以及它们的压缩包。也可以拖到页面的任意位置。',
  },
  chooseFiles: { en: 'Choose files…', zh: '选择文件…' },
  dropHere: { en: 'Drop to import', zh: '松开即可导入' },
  imported: { en: 'Last import', zh: '上次导入' },
  motion: { en: 'Loaded as a motion', zh: '已作为动作加载' },
  notLoaded: {
    en: 'Added to the library. Unload a motion to make room for it',
    zh: '已加入动作库，卸载一个动作后即可加载',
  },
  asCamera: { en: 'Added as a camera', zh: '已作为镜头添加' },
  asPose: { en: 'Added as a pose', zh: '已作为姿势添加' },
  asMusic: { en: 'Added as music', zh: '已作为音乐添加' },
  character: { en: 'Added as a character', zh: '已作为角色添加' },
  skipped: { en: 'Not needed', zh: '无需导入' },
  leftOut: { en: 'Left out', zh: '未使用' },
  unknown: { en: 'This is not a motion, a pose, music or a character pack.', zh: '这不是动作、姿势、音乐或角色包。' },
  nothingUseful: {
    en: 'The zip holds no motion, pose, music or character.',
    zh: '压缩包里没有动作、姿势、音乐或角色。',
  },
  musicTooLarge: {
    en: `The music is too large: the limit is ${MAX_MUSIC_MB} MB.`,
    zh: `音乐太大，上限是 ${MAX_MUSIC_MB} MB。`,
  },
  zipTooLarge: {
    en: `The zip is too large: the limit is ${MAX_IMPORT_MB} MB.`,
    zh: `压缩包太大，上限是 ${MAX_IMPORT_MB} MB。`,
  },
} satisfies Words;

export const EYES_WORDS: Record<Eyes, Phrase> = {
  open: { en: 'Open', zh: '睁开' },
  shut: { en: 'Shut', zh: '闭上' },
  happy: { en: 'Happy', zh: '开心' },
  wide: { en: 'Wide', zh: '睁大' },
  sad: { en: 'Sad', zh: '难过' },
  half: { en: 'Drowsy', zh: '半睁' },
  up: { en: 'Up', zh: '向上看' },
  aside: { en: 'Aside', zh: '向旁看' },
  keen: { en: 'Keen', zh: '专注' },
  squeezed: { en: 'Squeezed', zh: '紧闭' },
  crossed: { en: 'Crossed', zh: '晕眩' },
  winkLeft: { en: 'Left wink', zh: '眨左眼' },
  winkRight: { en: 'Right wink', zh: '眨右眼' },
};

export const MOUTH_WORDS: Record<Mouth, Phrase> = {
  smile: { en: 'Smile', zh: '微笑' },
  grin: { en: 'Grin', zh: '咧嘴' },
  open: { en: 'Open', zh: '张开' },
  round: { en: 'Round', zh: '圆嘴' },
  flat: { en: 'Flat', zh: '抿嘴' },
  frown: { en: 'Frown', zh: '撇嘴' },
  wobbly: { en: 'Wobbly', zh: '委屈' },
};
