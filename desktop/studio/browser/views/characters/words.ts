import type { State } from '../../../../../shared/spec/states.ts';
import type { Phrase, Words } from '../../core/words.ts';

export const WORDS = {
  preview: { en: 'Preview', zh: '预览' },
  chosen: { en: 'Your pet', zh: '当前宠物' },
  builtIn: { en: 'Built in', zh: '内置' },
  rig: { en: 'A rig', zh: '骨骼角色' },
  sprites: { en: 'Sprite sheets', zh: '精灵图角色' },
  drop: { en: 'Drop a pack here', zh: '把角色包拖到这里' },
  formats: {
    en: 'A Codex pet, a whale-girl pack or a rig, as a folder or a zip',
    zh: 'Codex 宠物、whale-girl 角色包或骨骼角色，文件夹或 zip 均可',
  },
  file: { en: 'File…', zh: '文件…' },
  folder: { en: 'Folder…', zh: '文件夹…' },
  damaged: { en: 'Damaged', zh: '已损坏' },
  addAgain: { en: 'add it again', zh: '请重新添加' },
  damagedHint: { en: 'Add its pack again, or remove it.', zh: '请重新添加角色包，或者移除它。' },
  newer: { en: 'From a newer release', zh: '来自更新的版本' },
  newerHint: { en: 'Update Twinpet to use it.', zh: '更新 Twinpet 后即可使用。' },
  remove: { en: 'Remove', zh: '移除' },
  removeNamed: { en: (name: string) => `Remove ${name}`, zh: (name: string) => `移除 ${name}` },
  removal: {
    en: 'To have it back, add its pack again. Growth is kept.',
    zh: '重新添加角色包即可找回。成长记录会保留。',
  },
} satisfies Words;

export const PREVIEWS = {
  idle: { en: 'Idle', zh: '发呆' },
  walk: { en: 'Walk', zh: '散步' },
  think: { en: 'Think', zh: '思考' },
  working: { en: 'Work', zh: '工作' },
  celebrate: { en: 'Cheer', zh: '庆祝' },
  eat: { en: 'Eat', zh: '进食' },
  sleep: { en: 'Sleep', zh: '睡觉' },
} satisfies Partial<Record<State, Phrase>>;
