// A character's art, fetched once, for the page to draw with the same code as both bodies.
import { useEffect, useState } from 'preact/hooks';
import { PET_SIZE } from '../../../shared/spec/screen.ts';
import type { Character } from '../../characters/character.ts';
import { addressOf, request } from '../shell/calls.ts';
import { complain } from '../shell/toasts.tsx';
import { ART_PATH, type ListedCharacter } from './protocol.ts';

export const SPRITE_SIDE = 2 * PET_SIZE;

const fetched = new Map<string, Promise<Character>>();

function revive(key: string, value: unknown): unknown {
  if (key === 'pixels') return Uint16Array.from(value as number[]);
  return key === 'pack' ? Uint8Array.from(value as number[]) : value;
}

export function artOf({ id, revision }: ListedCharacter, side = SPRITE_SIDE): Promise<Character> {
  const address = addressOf(ART_PATH, { id, side: String(side), revision: String(revision) });
  const art =
    fetched.get(address) ?? request(address).then(async (response) => JSON.parse(await response.text(), revive));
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
