import { buffer } from 'node:stream/consumers';
import { type Exchange, queryOf, type Routes, readBody, sendJson } from '../base/http/server.ts';
import { refusalBody, TranslatedError } from '../base/translated-error.ts';
import { bakeApart } from '../features/motions/bake-apart.ts';
import type { Director } from '../features/motions/director.ts';
import { SceneError } from '../features/motions/edit-scene.ts';
import { SCENE_REQUEST, type SceneOrder } from '../features/motions/scene-schema.ts';
import { MotionFileError } from '../features/motions/vmd/error.ts';
import { MAX_FILE_BYTES } from '../features/motions/vmd/limits.ts';
import type { PetLoop } from '../pet/pet-loop.ts';

const LOST_DANCE = new TranslatedError(
  {
    en: 'The motion is damaged or gone. Add its file again, or delete it.',
    zh: '这个动作已损坏或不存在，请重新添加它的文件，或者删除它。',
  },
  'The library has no such motion',
);

/** A refusal has a `reason`, which the page says in its own language. */
function refuse({ response }: Exchange, { reason, message }: { reason: string; message: string }, status = 400): void {
  sendJson(response, { error: message, reason }, status);
}

export function motionRoutes(loop: PetLoop, director: Director): Routes {
  const { library } = director.stored;
  const currentView = () => loop.act(() => director.view());

  function obeyAndAnswer(exchange: Exchange, order: SceneOrder): void {
    try {
      loop.act(() => director.obey(order));
      sendJson(exchange.response, director.view());
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      refuse(exchange, error, 409);
    }
  }

  return {
    'GET /scene': ({ response }) => sendJson(response, currentView()),
    'POST /scene': async (exchange) => obeyAndAnswer(exchange, await readBody(exchange.request, SCENE_REQUEST)),

    'GET /motions/dance': ({ request, response }) => {
      const dance = library.danceOf(Number(queryOf(request).get('motion')));
      if (!dance) return sendJson(response, refusalBody(LOST_DANCE), 404);
      response.writeHead(200, { 'content-type': 'application/octet-stream' }).end(dance);
    },

    /** The body is a VMD file. It is added under `name` and loaded, and the answer has its entry as `added`. */
    'POST /motions': async (exchange) => {
      const length = Number(exchange.request.headers['content-length']);
      if (!(length <= MAX_FILE_BYTES)) return refuse(exchange, new MotionFileError('tooLarge'), 413);
      const baking = await bakeApart(await buffer(exchange.request));
      if (!('baked' in baking)) return refuse(exchange, baking);
      const added = library.add(queryOf(exchange.request).get('name') ?? '', baking.baked);
      if (loop.act(() => director.welcome(added.motion)))
        return sendJson(exchange.response, { ...director.view(), added });
      const { reason, message } = new SceneError('full');
      sendJson(exchange.response, { error: `It is added but not loaded. ${message}`, reason, added }, 409);
    },
  };
}
