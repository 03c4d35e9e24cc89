import { z } from 'zod';
import { BONES, EYES, MOUTHS } from '../../../shared/motion/pose.ts';
import { MEGABYTE } from '../../characters/limits.ts';
import { HttpError } from '../../server/guard.ts';
import { queryOf } from '../../server/server.ts';
import { answer, type Part, receive } from '../server/part.ts';
import { IMPORT, MAX_IMPORT_MB, MAX_POSE_NAME, SAVE_POSE, SHELF, SHELF_PATH, UNSHELVE } from './protocol.ts';
import { Shelf } from './shelf.ts';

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

export const toolsPart: Part = ({ home, feed, desktop }) => {
  const shelf = new Shelf(home);
  const tell = feed.offer(SHELF, () => shelf.list());
  return {
    [`GET ${SHELF_PATH}`]({ request, response }) {
      const content = shelf.read(queryOf(request).get('id') ?? '');
      if (!content) throw new HttpError(404, 'That file is no longer kept');
      response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(content);
    },
    ...receive(IMPORT, MAX_IMPORT_MB * MEGABYTE, async (name, bytes) => {
      const { Importer } = await import('./import/importer.ts');
      return new Importer(home, desktop, shelf).take(name, bytes).finally(tell);
    }),
    ...answer(SAVE_POSE, NAMED_POSE, ({ name, pose }) => {
      shelf.add('pose', name, JSON.stringify(pose));
      tell();
    }),
    ...answer(UNSHELVE, z.object({ id: z.string() }), ({ id }) => {
      shelf.remove(id);
      tell();
    }),
  };
};
