// A character's art, fetched once, for the page to draw with the same code as both bodies.
import { useEffect, useState } from 'preact/hooks';
import { PET_SIZE } from '../../../shared/spec/screen.ts';
import type { Character } from '../../characters/character.ts';
import { addressOf, request } from '../shell/calls.ts';
import { complain } from '../shell/toasts.tsx';
import { ART_PATH, type ListedCharacter } from './protocol.ts';

export const SPRITE_SIDE = 2 * PET_SIZE;

const fetched = new Map<string, Promise<Character>>();

function withTypedArrays(art: Character): Character {
  if (art.kind === 'sprites') return { ...art, pack: Uint8Array.from(art.pack) };
  const { clips, outfits, crumbs } = art.rig;
  const worn = [...Object.values(clips), ...Object.values(outfits)].flatMap(({ props }) => props);
  for (const { stamp } of [...worn, ...crumbs]) stamp.pixels = Uint16Array.from(stamp.pixels);
  return art;
}

export function artOf({ id, revision }: ListedCharacter, side = SPRITE_SIDE): Promise<Character> {
  const address = addressOf(ART_PATH, { id, side: String(side), revision: String(revision) });
  const art = fetched.get(address) ?? request(address).then(async (response) => withTypedArrays(await response.json()));
  fetched.set(address, art);
  art.catch(() => fetched.delete(address));
  return art;
}

export function useArt(listed: ListedCharacter): Character | undefined {
  const [art, setArt] = useState<Character>();
  useEffect(() => {
    let isWanted = true;
    artOf(listed).then(
      (character) => isWanted && setArt(character),
      ({ message }: Error) => isWanted && complain(message),
    );
    return () => {
      isWanted = false;
    };
  }, [listed.id, listed.revision]);
  return art;
}
