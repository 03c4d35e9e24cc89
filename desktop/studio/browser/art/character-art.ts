// A character's art, fetched once, for the page to draw with the same code as both platforms.
import { useEffect, useState } from 'preact/hooks';
import type { Character } from '../../../base/picture/character.ts';
import { ART_PATH, type ListedCharacter, SPRITE_SIDE } from '../../protocol/characters.ts';
import { addressOf, request } from '../client/calls.ts';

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

/** `isDamaged` says that all or some of it cannot be read. */
export function useArt(listed: ListedCharacter): { art?: Character; isDamaged?: boolean } {
  const [state, setState] = useState({});
  useEffect(() => {
    let isWanted = true;
    artOf(listed).then(
      (art) => isWanted && setState({ art, isDamaged: art.kind === 'sprites' && art.hasPlaceholders }),
      ({ cause }: Error) => isWanted && setState({ isDamaged: cause === 'damagedCharacter' }),
    );
    return () => {
      isWanted = false;
    };
  }, [listed.id, listed.revision]);
  return state;
}
