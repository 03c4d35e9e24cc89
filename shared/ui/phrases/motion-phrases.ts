// The words of the two motion panels, for the studio and the device alike.
import type { Procedural } from '../../spec/motions.ts';
import type { Language } from '../../spec/settings.ts';

export type MotionPhrase =
  | 'motionMenu'
  | 'characterPanel'
  | 'files'
  | 'procedural'
  | 'library'
  | 'noFiles'
  | 'inUse'
  | 'default'
  | 'pinned'
  | 'setDefault'
  | 'load'
  | 'unload'
  | 'follow'
  | 'pin'
  | 'unpin'
  | 'rootOnly';

/** @baked */
export const MOTION_PHRASES: Record<MotionPhrase, Record<Language, string>> = {
  motionMenu: { en: 'Motions', zh: '动作' },
  characterPanel: { en: 'Character', zh: '角色' },
  files: { en: 'Loaded motions', zh: '已加载的动作' },
  procedural: { en: 'Loaded procedural motions', zh: '已加载的程序化动作' },
  library: { en: 'Library', zh: '动作库' },
  noFiles: { en: 'No motion file is loaded', zh: '尚未加载动作文件' },
  inUse: { en: 'In use', zh: '使用中' },
  default: { en: 'Default', zh: '默认' },
  pinned: { en: 'Pinned', zh: '已固定' },
  setDefault: { en: 'Set as default', zh: '设为默认' },
  load: { en: 'Load', zh: '加载' },
  unload: { en: 'Unload', zh: '卸载' },
  follow: { en: 'Follow the default', zh: '跟随默认' },
  pin: { en: 'Pin', zh: '固定' },
  unpin: { en: 'Unpin', zh: '取消固定' },
  rootOnly: {
    en: 'A sprite takes only the bounce, lean and turn',
    zh: '精灵图角色只跟随起伏、倾斜和转身',
  },
};

/** @baked */
export const PROCEDURAL_PHRASES: Record<Procedural, Record<Language, string>> = {
  none: { en: 'none', zh: '无' },
  idle: { en: 'idle', zh: '呼吸' },
  autodance: { en: 'autodance', zh: '自动舞蹈' },
  gesture: { en: 'gesture', zh: '手势' },
  expression: { en: 'expression', zh: '表情' },
};
