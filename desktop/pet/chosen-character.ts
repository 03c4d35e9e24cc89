import { CHARACTER_IDS } from '../../shared/spec/characters.ts';
import { PET_SIZE } from '../../shared/spec/screen.ts';
import type { Settings } from '../../shared/spec/settings.ts';
import type { Character } from '../characters/character.ts';
import { loadCharacter } from '../characters/load.ts';
import type { Home } from '../store/home.ts';

/** The character that the settings name, at their size. If it is gone, the default stands in, with a warning. */
export async function chosenCharacter(home: Home, { character, size }: Settings): Promise<Character> {
  try {
    return await loadCharacter(home, character.toString(), PET_SIZE * size);
  } catch (error) {
    console.error((error as Error).message);
    return loadCharacter(home, CHARACTER_IDS[0], PET_SIZE * size);
  }
}
