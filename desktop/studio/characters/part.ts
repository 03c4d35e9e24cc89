import { statSync } from 'node:fs';
import { z } from 'zod';
import { PET_SIZE } from '../../../shared/spec/screen.ts';
import { isBuiltIn, listCharacters, readRecord } from '../../characters/library.ts';
import { MAX_PACK_BYTES } from '../../characters/limits.ts';
import { loadCharacter } from '../../characters/load.ts';
import { addToLibrary, removeFromLibrary } from '../../characters/manage.ts';
import { fileOf, RECORD_FILE } from '../../characters/stored.ts';
import { HttpError } from '../../server/guard.ts';
import { queryOf } from '../../server/server.ts';
import type { Home } from '../../store/home.ts';
import { answer, type Part, receiveForm } from '../server/part.ts';
import { ADD_PACK, ART_PATH, CHARACTERS, type ListedCharacter, REMOVE_CHARACTER } from './protocol.ts';
import { readUpload } from './read-upload.ts';

/** The sizes that the desktop pet comes in, so that both use the same cache. */
const SIDES = [1, 2, 3, 4].map((size) => size * PET_SIZE);

function listed(home: Home, chosenId: string): ListedCharacter[] {
  return listCharacters(home).map(({ id, name }) => {
    const entry = { id, name, isChosen: id === chosenId };
    if (isBuiltIn(id)) return { ...entry, kind: 'rig', isBuiltIn: true, revision: 0 };
    const { kind, credit } = readRecord(home, id);
    return {
      ...entry,
      kind,
      credit,
      isBuiltIn: false,
      revision: statSync(home.pathOf(fileOf(id, RECORD_FILE))).mtimeMs,
    };
  });
}

export const charactersPart: Part = ({ home, feed, desktop: { loop } }) => {
  let shown = loop.pet.character;
  const tell = feed.poll(CHARACTERS, () => listed(home, shown.id));
  loop.on('tick', () => {
    if (shown === loop.pet.character) return;
    shown = loop.pet.character;
    tell();
  });
  return {
    async [`GET ${ART_PATH}`]({ request, response }) {
      const query = queryOf(request);
      const side = Number(query.get('side'));
      if (!SIDES.includes(side)) throw new HttpError(400, `The side must be one of ${SIDES.join(', ')}`);
      const character = await loadCharacter(home, query.get('id') ?? '', side);
      const plain = character.kind === 'rig' ? character : { ...character, pack: [...character.pack] };
      const text = JSON.stringify(plain, (_, value) => (value instanceof Uint16Array ? [...value] : value));
      response.writeHead(200, { 'content-type': 'application/json' }).end(text);
    },
    ...receiveForm(ADD_PACK, MAX_PACK_BYTES, async (form) => {
      const drafts = await readUpload(form);
      addToLibrary(home, drafts);
      tell();
      return drafts.map(({ record: { id, name } }) => ({ id, name }));
    }),
    ...answer(REMOVE_CHARACTER, z.object({ id: z.string() }), ({ id }) => {
      removeFromLibrary(home, id);
      tell();
    }),
  };
};
