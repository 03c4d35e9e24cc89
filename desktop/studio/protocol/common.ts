// This folder names what passes between the browser and the server, and runs in both. Here is what every view needs.
import type { Language } from '../../../shared/spec/settings.ts';
import type { PetStatus } from '../../base/running-pet/status.ts';

/** The name of something that the server tells the page, with the type of what it says. */
export type Topic<News> = string & { readonly news?: News };

/** The path of something that the page asks of the server, with the types of the question and the answer. */
export type Call<Body, Answer = void> = string & { readonly body?: Body; readonly answer?: Answer };

/** What runs behind the page. `twinpet run` has the first, `sim` the second, and `demo` both. */
export type Body = 'desktop' | 'simulator';

/** A canvas's RGB565 pixels, in base64. */
export interface WireCanvas {
  width: number;
  height: number;
  pixels: string;
}

export const NEWS_PATH = '/studio/news';

export const LANGUAGE: Topic<Language> = 'language';
export const DESKTOP: Topic<{ name: string; status: PetStatus; picture: WireCanvas }> = 'desktop';

export const SET_LANGUAGE: Call<{ language: Language }> = '/studio/language';
export const TOUCH: Call<{ touch: 'pet' | 'feed' | 'play' }> = '/studio/touch';
