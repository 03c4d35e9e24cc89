export const KEYBOARD_COLUMNS = 14;

/** A switch bounces, so a key is ignored for this long after it has gone down or up. */
export const KEY_DEBOUNCE_MS = 15;

/** The Cardputer's keys, row by row, under the names that the console's `key` takes. */
// biome-ignore format: laid out as the keyboard is
export const KEYS = [
  'esc', '1', '2', '3', '4', '5', '6', '7', '8', '9', '0', 'minus', 'equals', 'backspace',
  'tab', 'q', 'w', 'e', 'r', 't', 'y', 'u', 'i', 'o', 'p', 'open-bracket', 'close-bracket', 'backslash',
  'fn', 'shift', 'a', 's', 'd', 'f', 'g', 'h', 'j', 'k', 'l', 'up', 'quote', 'enter',
  'ctrl', 'opt', 'alt', 'z', 'x', 'c', 'v', 'b', 'n', 'm', 'left', 'down', 'right', 'space',
] as const;
export type Key = (typeof KEYS)[number];

/** A key whose name is not the sign printed on it. */
export interface KeySign {
  key: Key;
  sign: string;
}

export const KEY_SIGNS: readonly KeySign[] = [
  { key: 'esc', sign: '`' },
  { key: 'minus', sign: '-' },
  { key: 'equals', sign: '=' },
  { key: 'open-bracket', sign: '[' },
  { key: 'close-bracket', sign: ']' },
  { key: 'backslash', sign: '\\' },
  { key: 'up', sign: ';' },
  { key: 'quote', sign: "'" },
  { key: 'left', sign: ',' },
  { key: 'down', sign: '.' },
  { key: 'right', sign: '/' },
];

/** What the keys type, row by row. A gap is a key that types nothing, or the space bar. */
export const PLAIN_ROWS: readonly string[] = ['`1234567890-= ', ' qwertyuiop[]\\', "  asdfghjkl;' ", '   zxcvbnm,./ '];
export const SHIFTED_ROWS: readonly string[] = ['~!@#$%^&*()_+ ', ' QWERTYUIOP{}|', '  ASDFGHJKL:" ', '   ZXCVBNM<>? '];
