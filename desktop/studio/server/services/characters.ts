import { statSync } from 'node:fs';
import * as z from 'zod';
import { PET_SIZE } from '../../../../shared/spec/screen.ts';
import type { Desktop } from '../../../app/start-desktop.ts';
import { HttpError } from '../../../base/http/guard.ts';
import { queryOf, sendJson } from '../../../base/http/server.ts';
import type { Home } from '../../../base/store/home.ts';
import { NewerFileError } from '../../../base/store/json-file.ts';
import { refusalBody } from '../../../base/translated-error.ts';
import { isBuiltIn, listCharacters, readRecord } from '../../../features/characters/library.ts';
import { loadCharacter } from '../../../features/characters/load.ts';
import { removeFromLibrary } from '../../../features/characters/manage.ts';
import { fileOf, RECORD_FILE } from '../../../features/characters/stored.ts';
import {
  ART_PATH,
  CHARACTERS,
  type ListedCharacter,
  REMOVE_CHARACTER,
  UNUSABLE_CHARACTERS,
  type UnusableCharacter,
} from '../../protocol/characters.ts';
import { answer } from '../calls.ts';
import { nameOnPage } from '../character-name.ts';
import type { Service } from '../service.ts';

/** The sizes that the desktop pet comes in, so that both use the same cache. */
const SIDES = [1, 2, 3, 4].map((size) => size * PET_SIZE);

function listed(home: Home, { character, settings }: Desktop['loop']['pet']): ListedCharacter[] {
  return listCharacters(home).map(({ id, name }) => {
    const entry = { id, name, isChosen: id === character.id };
    if (isBuiltIn(id)) {
      return { ...entry, name: nameOnPage({ id, name }, settings.language), kind: 'rig', isBuiltIn: true, revision: 0 };
    }
    const { kind, credit } = readRecord(home, id);
    const revision = statSync(home.pathOf(fileOf(id, RECORD_FILE))).mtimeMs;
    return { ...entry, kind, credit, isBuiltIn: false, revision };
  });
}

function unusable(home: Home): UnusableCharacter[] {
  const found: UnusableCharacter[] = [];
  listCharacters(home, (id, error) => found.push({ id, cause: error instanceof NewerFileError ? 'newer' : 'damaged' }));
  return found;
}

/** Sooner than the next poll would. */
export function publishCharacters({ home, feed, desktop }: Parameters<Service>[0]): void {
  feed.publish(CHARACTERS, () => listed(home, desktop.loop.pet));
  feed.publish(UNUSABLE_CHARACTERS, () => unusable(home));
}

export const charactersService: Service = (studio) => {
  const { home, feed } = studio;
  const { loop, director } = studio.desktop;
  let shown = loop.pet.character;
  const publish = feed.poll(CHARACTERS, () => listed(home, loop.pet));
  feed.poll(UNUSABLE_CHARACTERS, () => unusable(home));
  loop.on('tick', () => {
    if (shown === loop.pet.character) return;
    shown = loop.pet.character;
    publish();
  });
  return {
    async [`GET ${ART_PATH}`]({ request, response }) {
      const query = queryOf(request);
      const side = Number(query.get('side'));
      if (!SIDES.includes(side)) throw new HttpError(400, `The side must be one of ${SIDES.join(', ')}`);
      const character = await loadCharacter(home, query.get('id') ?? '', side).catch((error: Error) => error);
      if (character instanceof Error)
        return sendJson(response, { ...refusalBody(character), reason: 'damagedCharacter' }, 500);
      const plain = character.kind === 'rig' ? character : { ...character, pack: [...character.pack] };
      const text = JSON.stringify(plain, (_, value) => (value instanceof Uint16Array ? [...value] : value));
      response.writeHead(200, { 'content-type': 'application/json' }).end(text);
    },
    ...answer(REMOVE_CHARACTER, z.object({ id: z.string() }), ({ id }) => {
      removeFromLibrary(home, id);
      publishCharacters(studio);
      if (director.stored.scene.characters.some((member) => member.id === id))
        loop.act(() => director.obey({ do: 'sendOff', id }));
    }),
  };
};
