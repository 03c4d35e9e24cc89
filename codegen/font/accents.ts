// The source font lacks many Latin letters, such as Polish ł and most of Vietnamese. These are built from their parts.
import { BASELINE_ROW } from '../../shared/text/font.ts';
import { type Glyph, paintRows } from './glyph.ts';

const ABOVE: Record<string, string[]> = {
  '\u0300': ['#..', '.#.'], // grave
  '\u0301': ['..#', '.#.'], // acute
  '\u0302': ['.#.', '#.#'], // circumflex
  '\u0303': ['.##.#', '#.##.'], // tilde
  '\u0304': ['###'], // macron
  '\u0306': ['#...#', '.###.'], // breve
  '\u0307': ['#'], // dot
  '\u0308': ['#.#'], // diaeresis
  '\u0309': ['.##', '..#', '.#.'], // hook
  '\u030a': ['.#.', '#.#', '.#.'], // ring
  '\u030b': ['.#..#', '#..#.'], // double acute
  '\u030c': ['#.#', '.#.'], // caron
};

const BELOW: Record<string, string[]> = {
  '\u0323': ['.', '#'], // dot
  '\u0326': ['...', '.#.', '#..'], // comma
  '\u0327': ['.#.', '..#', '##.'], // cedilla
  '\u0328': ['...#.', '...##'], // ogonek
};

const HORN = '\u031b';

/** Letters that Unicode does not take apart: the base, a stroke, and the stroke's left and top. */
const STROKED: Record<string, [base: string, stroke: string[], left: number, top: number]> = {
  ł: ['l', ['..#', '.#.', '#..'], 0, 7],
  Ł: ['L', ['..#', '.#.', '#..'], 0, 7],
  đ: ['d', ['####'], 2, 5],
  Đ: ['D', ['###'], 0, 8],
  ħ: ['h', ['###'], 0, 5],
  Ħ: ['H', ['#######'], 0, 6],
  ŧ: ['t', ['####'], 0, 9],
  Ŧ: ['T', ['###'], 1, 8],
  ŋ: ['n', ['..#', '##.'], 2, 13],
  Ŋ: ['N', ['..#', '##.'], 3, 13],
  є: ['c', ['####'], 0, 9],
  Є: ['C', ['####'], 0, 8],
  ґ: ['r', ['#', '#'], 3, 5],
  Ґ: ['Г', ['#', '#'], 4, 2],
  џ: ['u', ['#', '#'], 2, 13],
  Џ: ['U', ['#', '#'], 2, 13],
  ђ: ['h', ['###..', ...Array(7).fill(''), '....#', '..##.'], 0, 5],
  Ћ: ['h', ['#####'], 0, 4],
  Ђ: ['h', ['#####', ...Array(8).fill(''), '....#', '..##.'], 0, 4],
};

/** Letters that look like another, or like two others side by side. */
const ALIKE: Record<string, string> = {
  Œ: 'OE',
  œ: 'oe',
  ĸ: 'к',
  І: 'I',
  і: 'i',
  Ї: 'Ï',
  ї: 'ï',
  Ј: 'J',
  ј: 'j',
  Ѕ: 'S',
  ѕ: 's',
  ћ: 'ħ',
  Љ: 'ЛЬ',
  љ: 'ль',
  Њ: 'НЬ',
  њ: 'нь',
};

const X_HEIGHT = 6;

function inkOf({ columns }: Glyph): { top: number; middle: number; right: number } {
  const rows = columns.reduce((all, column) => all | column);
  const [left, right] = [columns.findIndex(Boolean), columns.findLastIndex(Boolean)];
  return { top: 31 - Math.clz32(rows & -rows), middle: Math.floor((left + right) / 2), right };
}

function undot(glyph: Glyph): void {
  glyph.columns = glyph.columns.map((column) => column & (-1 << (BASELINE_ROW - X_HEIGHT)));
}

/** The second letter begins on the last column of the first one's ink. */
function joined(first: Glyph, second: Glyph): Glyph {
  const start = inkOf(first).right - second.columns.findIndex(Boolean);
  const columns = first.columns.map((column, index) => column | (second.columns[index - start] ?? 0));
  return { width: Math.min(start + second.width, columns.length), columns };
}

/** Nothing if the letter cannot be built. */
export function compose(letter: string, plainGlyph: (letter: string) => Glyph | undefined): Glyph | undefined {
  if (letter in ALIKE) {
    const [first, second] = [...ALIKE[letter]].map((part) => plainGlyph(part) ?? compose(part, plainGlyph));
    return first && second ? joined(first, second) : first;
  }
  const stroked = STROKED[letter];
  const [base, ...marks] = stroked?.[0] ?? (letter === 'ı' ? 'i' : letter.normalize('NFD'));
  const glyph = /^[a-zа-я]$/i.test(base) ? plainGlyph(base) : undefined;
  if (!glyph || !marks.every((mark) => mark in ABOVE || mark in BELOW || mark === HORN)) return undefined;

  if (stroked) paintRows(glyph, stroked[1], stroked[2], stroked[3]);
  if (letter === 'ı' || ('ij'.includes(base) && marks.some((mark) => mark in ABOVE))) undot(glyph);
  const { top, middle, right } = inkOf(glyph);
  let ceiling = top - 1;
  for (const mark of marks) {
    const rows = ABOVE[mark] ?? BELOW[mark];
    if (mark === HORN) {
      paintRows(glyph, ['.#', '##'], right, top - 1);
      glyph.width++;
    } else if (mark in BELOW) paintRows(glyph, rows, middle - (rows[0].length >> 1), BASELINE_ROW);
    else {
      // A second accent on a capital has no room above the first, so it leans to the right.
      const leans = ceiling < rows.length;
      ceiling = Math.max(ceiling - rows.length, 0);
      paintRows(glyph, rows, middle - (rows[0].length >> 1) + (leans ? 2 : 0), ceiling);
    }
  }
  return glyph;
}
