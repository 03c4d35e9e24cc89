// Which characters are baked. All of the source font would not fit in the device's flash.

type Range = [first: number, last: number];

const SCRIPTS: Range[] = [
  [0x20, 0x7e],
  [0xa0, 0x24f], // Latin
  [0x370, 0x4ff], // Greek and Cyrillic
  [0x1ea0, 0x1ef9], // Vietnamese
  [0x2010, 0x2027], // dashes, quotes and the ellipsis, but none of the invisible characters beside them
  [0x2030, 0x203b],
  [0x20a0, 0x20bf], // currencies
  [0x2103, 0x2122],
  [0x2190, 0x2199], // arrows
  [0x2500, 0x2669], // boxes and shapes
  [0x3000, 0x30ff], // CJK punctuation and kana
  [0xff01, 0xff9f], // full-width forms and half-width kana
];

/** The ideographs of GB 2312, of JIS X 0208 and of Big5's common level, by their first bytes in those encodings. */
const IDEOGRAPHS: [encoding: string, firstBytes: Range][] = [
  ['gbk', [0xb0, 0xf7]],
  ['euc-jp', [0xb0, 0xf4]],
  ['big5', [0xa4, 0xc5]],
];

function each([first, last]: Range): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function ideographsOf(encoding: string, firstBytes: Range): number[] {
  const secondBytes = [...(encoding === 'big5' ? each([0x40, 0x7e]) : []), ...each([0xa1, 0xfe])];
  const bytes = each(firstBytes).flatMap((first) => secondBytes.flatMap((second) => [first, second]));
  const text = new TextDecoder(encoding).decode(Uint8Array.from(bytes));
  return (text.match(/[\u4e00-\u9fff]/g) ?? []).map((ideograph) => ideograph.charCodeAt(0));
}

/** In ascending order. */
export function characterSet(): number[] {
  const codes = [...SCRIPTS.flatMap(each), ...IDEOGRAPHS.flatMap(([encoding, range]) => ideographsOf(encoding, range))];
  return [...new Set(codes)].sort((a, b) => a - b);
}
