import { PET_SIZE } from '../../../shared/spec/screen.ts';
import type { Character, CharacterEntry } from '../../base/picture/character.ts';
import type { Call, Topic } from './common.ts';

export interface ListedCharacter extends CharacterEntry {
  kind: Character['kind'];
  credit?: string;
  isBuiltIn: boolean;
  /** The pet is this one. */
  isChosen: boolean;
  /** Changes when its art is replaced. */
  revision: number;
}

/** One that is installed, but cannot be read. */
export interface UnusableCharacter {
  id: string;
  cause: 'damaged' | 'newer';
}

export const CHARACTERS: Topic<ListedCharacter[]> = 'characters';
export const UNUSABLE_CHARACTERS: Topic<UnusableCharacter[]> = 'unusable-characters';

/** For programs: it takes a pack in the form of `IMPORT_FILES`, and replaces a character that is installed. */
export const ADD_PACK: Call<FormData, CharacterEntry[]> = '/studio/characters/add';
export const REMOVE_CHARACTER: Call<{ id: string }> = '/studio/characters/remove';

/** Answers `?id=…&side=…` with a `Character` in JSON, whose typed arrays are plain ones. */
export const ART_PATH = '/studio/characters/art';
export const SPRITE_SIDE = 2 * PET_SIZE;
