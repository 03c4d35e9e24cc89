import type { Character, CharacterEntry } from '../../characters/character.ts';
import type { Call, Topic } from '../protocol.ts';

export interface ListedCharacter extends CharacterEntry {
  kind: Character['kind'];
  credit?: string;
  isBuiltIn: boolean;
  /** The pet is this one. */
  isChosen: boolean;
  /** Changes when its art is replaced. */
  revision: number;
}

export const CHARACTERS: Topic<ListedCharacter[]> = 'characters';

/** The form has a `path`, encoded as in an address, and a `file` for each file of the pack. */
export const ADD_PACK: Call<FormData, CharacterEntry[]> = '/studio/characters/add';
export const REMOVE_CHARACTER: Call<{ id: string }> = '/studio/characters/remove';

/** Answers `?id=…&side=…` with a `Character` in JSON, whose typed arrays are plain ones. */
export const ART_PATH = '/studio/characters/art';
