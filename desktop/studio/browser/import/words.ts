import { MAX_ENTRIES } from '../../../features/characters/limits.ts';
import type { Extra } from '../../../features/motions/vmd/bake.ts';
import type { MotionFileReason } from '../../../features/motions/vmd/error.ts';
import { type ImportReason, MAX_IMPORT_MB, MAX_MUSIC_MB } from '../../protocol/import.ts';
import type { Phrase, Words } from '../core/words.ts';
import { MUSIC_WORDS } from '../music/words.ts';

export const WORDS = {
  import: { en: 'Import', zh: '导入' },
  importHint: {
    en: 'Dances and cameras (.vmd), poses (.vpd), music, character packs, and zips of them. Or drop them anywhere on the page.',
    zh: '舞蹈和镜头（.vmd）、姿势（.vpd）、音乐、角色包，以及它们的压缩包。也可以拖到页面的任意位置。',
  },
  chooseFiles: { en: 'Choose files…', zh: '选择文件…' },
  dropHere: { en: 'Drop to import', zh: '松开即可导入' },
  reading: { en: 'Reading the folder…', zh: '正在读取文件夹…' },
  importing: {
    en: (name: string, count: string) => `Importing ${name}${count}…`,
    zh: (name: string, count: string) => `正在导入 ${name}${count}…`,
  },
  tooMany: {
    en: `That is more than ${MAX_ENTRIES} files. Choose a smaller folder.`,
    zh: `文件超过了 ${MAX_ENTRIES} 个，请选择小一些的文件夹。`,
  },

  imported: { en: 'Last import', zh: '上次导入' },
  motion: { en: 'Loaded as a motion', zh: '已作为动作加载' },
  notLoaded: {
    en: 'It is added but not loaded. Unload a motion to make room for it',
    zh: '已加入动作库，但尚未加载。卸载一个动作后即可加载',
  },
  camera: { en: 'Added as a camera', zh: '已作为镜头添加' },
  pose: { en: 'Added as a pose', zh: '已作为姿势添加' },
  music: { en: 'Added as music', zh: '已作为音乐添加' },
  character: { en: 'Added as a character', zh: '已作为角色添加' },
  movedIn: { en: (name: string) => `${name} has moved in.`, zh: (name: string) => `${name} 搬进来了。` },
  installed: { en: 'The installed one is kept', zh: '保留了已安装的角色' },
  skipped: { en: 'Not needed', zh: '无需导入' },
  skippedNamed: {
    en: (names: string, more: number) => `Not needed: ${names}${more ? `, and ${more} more, listed under Import` : ''}`,
    zh: (names: string, more: number) => `无需导入：${names}${more ? `，另有 ${more} 个，详见“导入”` : ''}`,
  },
  moreAdded: {
    en: (count: number) => `${count} more added, listed under Import`,
    zh: (count: number) => `另外添加了 ${count} 个，详见“导入”`,
  },
  leftOut: {
    en: (text: string, parts: string) => `${text} (Left out: ${parts})`,
    zh: (text: string, parts: string) => `${text}（未使用：${parts}）`,
  },

  replace: { en: 'Replace', zh: '替换' },
  replaceNamed: { en: (ids: string) => `Replace ${ids}?`, zh: (ids: string) => `要替换 ${ids} 吗？` },
  replacement: {
    en: 'A character with this id is installed already. Replacing it deletes its art.',
    zh: '已经安装了同名的角色，替换会删除它原有的形象。',
  },
} satisfies Words;

export const EXTRA_WORDS: Record<Extra, Phrase> = {
  camera: { en: 'its camera, which the Camera tool takes', zh: '其中的镜头，可在“镜头”里添加' },
  lighting: { en: 'its lighting', zh: '其中的灯光' },
  tail: { en: 'what follows the dance, which cannot be read', zh: '舞蹈之后无法读取的部分' },
};

export const REASON_WORDS: Record<Exclude<ImportReason, MotionFileReason>, Phrase> = {
  unknown: { en: 'This is not a motion, a pose, music or a character pack.', zh: '这不是动作、姿势、音乐或角色包。' },
  nothingUseful: { en: 'It holds no motion, pose, music or character.', zh: '里面没有动作、姿势、音乐或角色。' },
  unplayable: MUSIC_WORDS.unplayable,
  zipInZip: {
    en: 'This is a zip inside a zip. Unpack the outer one first.',
    zh: '这是压缩包里的压缩包，请先解压外层。',
  },
  musicTooLarge: {
    en: `The music is too large: the limit is ${MAX_MUSIC_MB} MB.`,
    zh: `音乐太大，上限是 ${MAX_MUSIC_MB} MB。`,
  },
  zipTooLarge: {
    en: `The zip is too large: the limit is ${MAX_IMPORT_MB} MB.`,
    zh: `压缩包太大，上限是 ${MAX_IMPORT_MB} MB。`,
  },
  packTooLarge: {
    en: `The pack's pictures are too large: the limit is ${MAX_IMPORT_MB} MB.`,
    zh: `角色包的图片太大，上限是 ${MAX_IMPORT_MB} MB。`,
  },
};
