// Characters that the font draws alike, such as the Latin a and the Cyrillic а. Of each group only one may stand for itself.
import { GLYPH_BYTES } from '../../../../shared/text/font.ts';
import { FONT } from '../../../generated/font.ts';

/** In a word with letters of several of these, the first counts. Only the everyday letters of each are named. */
const ALPHABETS = [/\p{Script=Latin}/u, /[а-яё]/i, /[ά-ώ]/i, /[ァ-ヺ]/, /[一-鿿]/];
/** These look like two other characters side by side, or make up such a pair. */
const LIKE_A_PAIR = '–℃℉';
const ASCII_SIGN = /[\0-@[-`{-\x7f]/;
export const WORD = /[^\0-@[-`{-\x7f]+/gu;

/** By where they have ink, whatever the room around it. Each group is in the order of its codes. */
function findGroups(): Map<string, string[]> {
  const glyphs = Buffer.from(FONT.glyphs as Uint8Array);
  const byInk = new Map<string, string[]>();
  for (let at = GLYPH_BYTES; at < glyphs.length; at += GLYPH_BYTES) {
    const ink = glyphs.toString('utf16le', at + 3, at + GLYPH_BYTES).replace(/^\0+|\0+$/g, '');
    byInk.set(ink, [...(byInk.get(ink) ?? []), glyphs.toString('utf16le', at, at + 2)]);
  }
  const groups = [...byInk.values()].filter((group) => group.length > 1);
  return new Map(groups.flatMap((group) => group.map((character) => [character, group] as const)));
}

const LOOK_ALIKES = findGroups();

/**
 * Gives the test for whether a character of this word would be taken for another. The word's unmistakable letters say
 * what a reader expects: the Cyrillic а is itself in `файл`, and is in disguise in `exаmple`.
 */
export function disguisesIn(word: string): (character: string) => boolean {
  const unmistakable = [...word].filter((character) => !LOOK_ALIKES.has(character)).join('');
  const alphabets = ALPHABETS.filter((alphabet) => alphabet.test(unmistakable));
  return (character) => {
    const group = LOOK_ALIKES.get(character);
    if (!group) return LIKE_A_PAIR.includes(character);
    const expected = ASCII_SIGN.test(group[0])
      ? []
      : alphabets.flatMap((each) => group.filter((one) => each.test(one)));
    return character !== (expected[0] ?? group[0]) || LIKE_A_PAIR.includes(character);
  };
}
