import { CHARACTER_IDS } from '../../shared/spec/characters.ts';
import { PET_SIZE } from '../../shared/spec/screen.ts';
import type { Settings } from '../../shared/spec/settings.ts';
import type { Character } from '../base/picture/character.ts';
import type { Home } from '../base/store/home.ts';
import { loadCharacter } from '../features/characters/load.ts';
import { isCharacterId } from '../generated/words.ts';

/** The character that the settings name, at their size. If it is gone, the default stands in, with a warning. */
export async function chosenCharacter(home: Home, { character, size }: Settings): Promise<Character> {
  try {
    return await loadCharacter(home, character.toString(), PET_SIZE * size);
  } catch (error) {
    console.error((error as Error).message);
    return loadCharacter(home, CHARACTER_IDS[0], PET_SIZE * size);
  }
}

/** The character as the device keeps it. Nothing if it is built in, or cannot be read. */
export async function packFor(home: Home, { id }: Character): Promise<Uint8Array | undefined> {
  if (isCharacterId(id)) return undefined;
  const { devicePack } = await import('../features/characters/device-pack.ts');
  return devicePack(home, id).catch(({ message }: Error) => void console.error(message));
}
