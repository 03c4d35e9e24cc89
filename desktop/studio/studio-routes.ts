// The entry to the studio's server. None of it is loaded until the studio is asked for.
import { z } from 'zod';
import { LANGUAGES, type Language } from '../../shared/spec/settings.ts';
import type { Desktop } from '../app/start-desktop.ts';
import { queryOf, type Routes } from '../base/http/server.ts';
import type { Home } from '../base/store/home.ts';
import { orWarn } from '../base/store/or-warn.ts';
import type { Simulator } from '../device/simulator/simulator.ts';
import { readSettings, writeSetting } from '../features/settings/settings-file.ts';
import { type Body, LANGUAGE, NEWS_PATH, SET_LANGUAGE } from './protocol/common.ts';
import { answer } from './server/calls.ts';
import { Feed } from './server/feed.ts';
import { sendPage } from './server/send-page.ts';
import { cardputerPart } from './server/services/cardputer.ts';
import { charactersPart } from './server/services/characters.ts';
import { chatPart } from './server/services/chat.ts';
import { growthPart } from './server/services/growth.ts';
import { toolsPart } from './server/services/media.ts';
import { petPart } from './server/services/pet.ts';
import { motionsPart } from './server/services/scene.ts';
import { sessionsPart } from './server/services/sessions.ts';
import { settingsPart } from './server/services/settings.ts';
import { weatherPart } from './server/services/weather.ts';

/** Those that need a desktop pet. */
const PARTS = [
  petPart,
  motionsPart,
  charactersPart,
  sessionsPart,
  chatPart,
  growthPart,
  settingsPart,
  weatherPart,
  toolsPart,
];

/** The whole of the studio's server, for whichever platforms run here. */
export function studioRoutes(home: Home, { desktop, simulator }: { desktop?: Desktop; simulator?: Simulator }): Routes {
  const feed = new Feed();
  const bodies: Body[] = [...(desktop ? ['desktop' as const] : []), ...(simulator ? ['simulator' as const] : [])];
  const language = (): Language => (desktop?.loop.pet.settings ?? orWarn(() => readSettings(home)))?.language ?? 'en';
  const tellLanguage = feed.offer(LANGUAGE, language);
  desktop?.loop.on('tick', tellLanguage);

  const routes: Routes = {
    'GET /': ({ response }) => sendPage(response, language(), bodies),
    [`GET ${NEWS_PATH}`]: ({ request, response }) => feed.subscribe(response, queryOf(request).getAll('topic')),
    ...answer(SET_LANGUAGE, z.object({ language: z.enum(LANGUAGES) }), (body) => {
      writeSetting(home, 'language', body.language);
      tellLanguage();
    }),
    ...(simulator && cardputerPart(feed, simulator)),
  };
  return desktop ? Object.assign(routes, ...PARTS.map((part) => part({ home, feed, desktop }))) : routes;
}
