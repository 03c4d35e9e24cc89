import * as z from 'zod';
import { BONES, EYES, MOUTHS } from '../../../../shared/rig/pose.ts';
import { queryOf, sendJson } from '../../../base/http/server.ts';
import { refusalBody, TranslatedError } from '../../../base/translated-error.ts';
import { MAX_POSE_NAME, MEDIA, MEDIA_PATH, REMOVE_MEDIA, SAVE_POSE } from '../../protocol/media.ts';
import { answer } from '../calls.ts';
import { MediaStore } from '../media-store.ts';
import type { Service } from '../service.ts';
import { publishCharacters } from './characters.ts';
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

export const mediaService: Service = (studio) => {
  const { home, feed, desktop } = studio;
  const media = new MediaStore(home);
  const publish = feed.offer(MEDIA, () => media.list());
  return {
    [`GET ${MEDIA_PATH}`]({ request, response }) {
      const content = media.read(queryOf(request).get('id') ?? '');
      if (content) response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(content);
      else sendJson(response, refusalBody(GONE), 404);
    },
    ...importRoutes(async (files, options) => {
      const { Importer } = await import('../importer.ts');
      const all = await new Importer(home, desktop, media, options).take(files);
      publish();
      publishCharacters(studio);
      return all;
    }),
    ...answer(SAVE_POSE, NAMED_POSE, ({ name, pose }) => {
      media.add({ kind: 'pose', name, isFromFile: false }, JSON.stringify(pose));
      publish();
    }),
    ...answer(REMOVE_MEDIA, z.object({ id: z.string() }), ({ id }) => {
      media.remove(id);
      publish();
    }),
  };
};
