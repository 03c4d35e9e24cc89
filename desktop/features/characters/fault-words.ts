// What can be wrong with a pack. Each is a clause, for a list.
import type { z } from 'zod';
import type { Phrase } from '../../base/translated-error.ts';
import {
  MAX_CHARACTER_FRAMES,
  MAX_CHARACTER_PIXELS,
  MAX_CHARACTERS,
  MAX_ENTRIES,
  MAX_IMAGE_PIXELS,
  MAX_PACK_BYTES,
  MEGABYTE,
  tooLarge,
} from './limits.ts';

const phrase = (en: string, zh: string): Phrase => ({ en, zh });
const overBytes = (what: Phrase, limit: number): Phrase =>
  phrase(tooLarge(what.en, limit), `${what.zh}超过了 ${limit / MEGABYTE} MB 的上限`);

export const FILE_FAULTS = {
  notAPack: phrase("give a pack's folder, its .json manifest, or a .zip", '请提供角色包的文件夹、.json 清单或 .zip'),
  absent: (path: string) => phrase(`${path} does not exist`, `${path} 不存在`),
  unreadable: (path: string, code?: string) =>
    phrase(`${path} cannot be read (${code})`, `无法读取 ${path}（${code}）`),
  notAFile: (path: string) => phrase(`${path} is not a file`, `${path} 不是文件`),
  tooLarge: (path: string, limit: number) => overBytes(phrase(path, `${path} `), limit),
  tooManyEntries: phrase(
    `it has more than ${MAX_ENTRIES} entries; name the pack's own folder`,
    `里面的文件超过 ${MAX_ENTRIES} 个，请只选择角色包自己的文件夹`,
  ),
  leaves: (path: string) =>
    phrase(
      `the path "${path}" leaves the pack's folder; use a relative one without ".."`,
      `路径“${path}”指向角色包之外，请使用不含“..”的相对路径`,
    ),
  linkLeaves: (path: string) =>
    phrase(
      `${path} is a link that leaves the pack's folder; put the file itself there`,
      `${path} 是指向角色包之外的链接，请放入文件本身`,
    ),
  noManifest: (names: string) =>
    phrase(`it has no manifest; one of ${names} is needed`, `没有清单，需要 ${names} 之一`),
  severalPacks: (paths: string) =>
    phrase(
      `it holds several packs, such as ${paths}; add one folder at a time`,
      `里面有多个角色包（${paths}），请逐个添加`,
    ),
  utf16: (name: string) =>
    phrase(`${name} is UTF-16, or is not text; save it as UTF-8`, `${name} 是 UTF-16 或者不是文本，请另存为 UTF-8`),
  notUtf8: (name: string) => phrase(`${name} is not UTF-8; save it as UTF-8`, `${name} 不是 UTF-8，请另存为 UTF-8`),
  notJson: (name: string, fault = '') =>
    phrase(`${name} is not valid JSON (${fault})`, `${name} 不是有效的 JSON（第 ${/\d+/.exec(fault)} 行）`),
  notAnObject: (name: string) => phrase(`${name} must hold one JSON object`, `${name} 必须是一个 JSON 对象`),
};

export const ZIP_FAULTS = {
  damaged: phrase(
    'the zip is damaged or cut short; download or pack it again',
    '压缩包已损坏或不完整，请重新下载或打包',
  ),
  locked: phrase('the zip has a password; unpack it and add the folder', '压缩包有密码，请先解压，再添加文件夹'),
  method: phrase(
    'the zip is compressed in an unusual way; unpack it and add the folder',
    '压缩包使用了少见的压缩方式，请先解压，再添加文件夹',
  ),
  tooManyEntries: phrase(
    `the zip has more than the limit of ${MAX_ENTRIES} entries`,
    `压缩包里的文件超过了 ${MAX_ENTRIES} 个的上限`,
  ),
  tooLarge: overBytes(phrase('the zip', '压缩包'), MAX_PACK_BYTES),
  unpacksTooLarge: overBytes(phrase('what the zip unpacks to', '解压后的内容'), MAX_PACK_BYTES),
  link: (path: string) =>
    phrase(`${path} is a link; put the file itself in the zip`, `${path} 是链接，请把文件本身放进压缩包`),
};

export const IMAGE_FAULTS = {
  format: (path: string) => phrase(`${path} is not a PNG or WebP image`, `${path} 不是 PNG 或 WebP 图片`),
  damaged: (path: string) =>
    phrase(`${path} is damaged or cut short; export or download it again`, `${path} 已损坏或不完整，请重新导出或下载`),
  blank: (path: string, states: string) =>
    phrase(`${path} is blank where it should show ${states}`, `${path} 中应当显示 ${states} 的地方是空白的`),
  tooLarge: overBytes(phrase('the sum of the images', '图片的总大小'), MAX_PACK_BYTES),
  pixels: (path: string, size: string) =>
    phrase(
      `${path} is ${size}, over the limit of ${MAX_IMAGE_PIXELS / 1e6} million pixels`,
      `${path} 的尺寸是 ${size}，超过了 ${MAX_IMAGE_PIXELS / 1e4} 万像素的上限`,
    ),
  allPixels: (id: string) =>
    phrase(
      `the images of ${id} together are over the limit of ${MAX_CHARACTER_PIXELS / 1e6} million pixels`,
      `${id} 的图片合计超过了 ${MAX_CHARACTER_PIXELS / 1e4} 万像素的上限`,
    ),
  frames: (id: string, frames: number) =>
    phrase(
      `${id} has ${frames} frames, over the limit of ${MAX_CHARACTER_FRAMES}`,
      `${id} 有 ${frames} 帧，超过了 ${MAX_CHARACTER_FRAMES} 帧的上限`,
    ),
};

export const MANIFEST_FAULTS = {
  missing: (place: string) => phrase(`${place} is missing`, `缺少 ${place}`),
  unused: phrase('the pet has no use for it', '宠物用不到它'),
  lacks: (where: string, states: string, all: number) =>
    phrase(
      `${where} lacks ${states}; all ${all} core states are needed`,
      `${where} 缺少 ${states}，${all} 个核心状态缺一不可`,
    ),
  builtIn: (id: string) =>
    phrase(
      `"${id}" is built in, and cannot be replaced; give the character another id`,
      `“${id}”是内置角色，不能替换，请换一个 id`,
    ),
  sameId: (id: string) =>
    phrase(`two characters would have the id "${id}"; rename one`, `两个角色的 id 都是“${id}”，请给其中一个改名`),
  characters: (count: number) =>
    phrase(
      `the manifest has ${count} characters, and must have from 1 to ${MAX_CHARACTERS}`,
      `清单里有 ${count} 个角色，应为 1 到 ${MAX_CHARACTERS} 个`,
    ),
  default: (id: string) =>
    phrase(`default is "${id}", which is not one of the characters`, `default 是“${id}”，但清单里没有这个角色`),
  oneFrame: (where: string, playback: string) =>
    phrase(`${where}: ${playback} needs two frames or more`, `${where}：${playback} 至少需要两帧`),
  motion: (where: string) =>
    phrase(
      `${where}: only a state of one frame, or error, may have a motion`,
      `${where}：只有单帧的状态或 error 可以设置 motion`,
    ),
  uneven: (where: string, path: string, width: number, count: number) =>
    phrase(
      `${where}: ${path} is ${width} pixels wide, which is not ${count} equal frames`,
      `${where}：${path} 宽 ${width} 像素，无法等分为 ${count} 帧`,
    ),
  shape: (where: string, path: string, size: string, usual: string) =>
    phrase(
      `${where}: ${path} gives frames of ${size}, but the others are ${usual}; correct "frames" or the image`,
      `${where}：${path} 的每帧是 ${size}，而其他的是 ${usual}，请修正 frames 或图片`,
    ),
  noRow: (name: string) =>
    phrase(
      `the atlas has no whole row for ${name}; give its frames in "animations"`,
      `图集里没有 ${name} 的完整一行，请在 animations 里给出它的帧`,
    ),
  cells: (cells: number, most: number) =>
    phrase(
      `frame gives ${cells} cells, over the limit of ${most}`,
      `frame 分出了 ${cells} 格，超过了 ${most} 格的上限`,
    ),
  beyond: (name: string, last: number) =>
    phrase(
      `animations.${name}.frames: the atlas has only cells 0 to ${last}`,
      `animations.${name}.frames：图集只有第 0 到 ${last} 格`,
    ),
  /** With no `version`, the manifest's own `frame` asks for that size. */
  atlas: (path: string, size: string, needed: string, version?: number) =>
    phrase(
      `${path} is ${size}, but ${version ? `version ${version}` : '"frame"'} needs ${needed}; correct the image, "spriteVersionNumber" or "frame"`,
      `${path} 的尺寸是 ${size}，但${version ? `第 ${version} 版` : ' frame '}需要 ${needed}，请修正图片、spriteVersionNumber 或 frame`,
    ),
};

export const RIG_FAULTS = {
  ink: phrase('colours.ink must be one colour, for the outline', 'colours.ink 是轮廓的颜色，只能有一种'),
  noColour: (name: string) =>
    phrase(`the colour "${name}" is used, but is not in colours`, `用到了颜色“${name}”，但 colours 里没有它`),
  idleColour: (name: string, known: string) =>
    phrase(
      `colours.${name} is used by nothing; the rig that it extends has ${known}`,
      `colours.${name} 没有被用到，它所继承的角色有 ${known}`,
    ),
  noShapes: phrase('shapes is missing; give some, or "extends"', '缺少 shapes，请给出形状，或使用 extends'),
  shapes: (count: number, most: number) =>
    phrase(
      `it has ${count} shapes, counting pairs twice and an accessory, over the limit of ${most}`,
      `连同成对的形状和配饰共有 ${count} 个形状，超过了 ${most} 个的上限`,
    ),
};

/** A schema holds only the English of these. */
export const SCHEMA_FAULTS = {
  colour: phrase('expected a colour such as "#f05545"', '应为“#f05545”这样的颜色'),
  colours: phrase('expected a colour such as "#f05545", or three', '应为一个或三个“#f05545”这样的颜色'),
  signs: phrase('expected ASCII signs', '应为 ASCII 字符'),
  palette: phrase(
    'every sign in rows but "." needs a colour in palette',
    'rows 里除“.”以外的字符都要在 palette 里有颜色',
  ),
  order: phrase('frames must be in order', '帧必须按顺序排列'),
  firstKey: phrase('keys needs frame 0', 'keys 需要第 0 帧'),
  lateKey: phrase('every key must be below frames', '每个关键帧都必须小于 frames'),
};

const TYPES: Record<string, string> = {
  string: '文本',
  number: '数字',
  int: '整数',
  boolean: '布尔值',
  array: '列表',
  tuple: '列表',
};

export function issueInChinese(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return `应为${TYPES[issue.expected] ?? '对象'}`;
    case 'invalid_value':
      return `应为 ${issue.values.join('、')} 之一`;
    case 'too_small':
      return `${issue.origin === 'number' ? '' : '长度'}不能小于 ${issue.minimum}`;
    case 'too_big':
      return `${issue.origin === 'number' ? '' : '长度'}不能大于 ${issue.maximum}`;
    case 'unrecognized_keys':
      return `不认识 ${issue.keys.join('、')}`;
    default:
      return Object.values(SCHEMA_FAULTS).find(({ en }) => en === issue.message)?.zh ?? '写法不对';
  }
}

export const sizeText = ({ width, height }: { width: number; height: number }): string => `${width} × ${height}`;
