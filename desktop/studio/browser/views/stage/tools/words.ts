import type { Eyes, Mouth } from '../../../../../../shared/rig/pose.ts';
import type { Phrase, Words } from '../../../core/words.ts';

export const WORDS = {
  reset: { en: 'Reset', zh: '重置' },
  delete: { en: 'Delete', zh: '删除' },
  deletion: {
    en: 'Twinpet deletes its own copy. Your file is not touched.',
    zh: 'Twinpet 只删除自己的副本，你的原文件不受影响。',
  },
  onlyCopy: {
    en: 'You made it here, so this is the only copy. It cannot be brought back.',
    zh: '它是在这里制作的，只有这一份，删除后无法找回。',
  },
  maybeOnlyCopy: {
    en: 'Unless it came from a file, this is the only copy. It cannot be brought back.',
    zh: '除非它来自某个文件，否则只有这一份，删除后无法找回。',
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
  notPosed: { en: 'Move a bone or choose a face first.', zh: '请先转动骨骼或选择表情。' },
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
  beat: { en: (bpm: number) => `${bpm} BPM`, zh: (bpm: number) => `每分钟 ${bpm} 拍` },
  ended: { en: 'ended', zh: '已播完' },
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
