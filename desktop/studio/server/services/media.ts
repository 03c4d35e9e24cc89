import { z } from 'zod';
import { BONES, EYES, MOUTHS } from '../../../../shared/rig/pose.ts';
import { queryOf, sendJson } from '../../../base/http/server.ts';
import { refusalBody, TranslatedError } from '../../../base/translated-error.ts';
import { MAX_POSE_NAME, SAVE_POSE, SHELF, SHELF_PATH, UNSHELVE } from '../../protocol/media.ts';
import { answer } from '../calls.ts';
import { Shelf } from '../media-store.ts';
import type { Part } from '../service.ts';
import { tellCharacters } from './characters.ts';
import { importRoutes } from './import.ts';

const amount = z.number().min(-360).max(360);
const triple = z.tuple([amount, amount, amount]);
const NAMED_POSE = z.object({
  name: z.string().trim().min(1).max(MAX_POSE_NAME),
  pose: z.object({
    turns: z.partialRecord(z.enum(BONES), triple),
    shift: triple.optional(),
    eyes: z.enum(EYES).optional(),
    mouth: z.enum(MOUTHS).optional(),
  }),
});

const GONE = new TranslatedError({ en: 'That file is no longer kept.', zh: '这个文件已经不在了。' });

export const toolsPart: Part = (studio) => {
  const { home, feed, desktop } = studio;
  const shelf = new Shelf(home);
  const tell = feed.offer(SHELF, () => shelf.list());
  return {
    [`GET ${SHELF_PATH}`]({ request, response }) {
      const content = shelf.read(queryOf(request).get('id') ?? '');
      if (content) response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(content);
      else sendJson(response, refusalBody(GONE), 404);
    },
    ...importRoutes(async (files, wishes) => {
      const { Importer } = await import('../importer.ts');
      const all = await new Importer(home, desktop, shelf, wishes).take(files);
      tell();
      tellCharacters(studio);
      return all;
    }),
    ...answer(SAVE_POSE, NAMED_POSE, ({ name, pose }) => {
      shelf.add({ kind: 'pose', name, isFromFile: false }, JSON.stringify(pose));
      tell();
    }),
    ...answer(UNSHELVE, z.object({ id: z.string() }), ({ id }) => {
      shelf.remove(id);
      tell();
    }),
  };
};
