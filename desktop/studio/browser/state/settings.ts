// The settings as the page knows them, and the ways to change them. A setting is named by its dotted key.
import { type Phrase, phraseOf, TranslatedError } from '../../../base/translated-error.ts';
import { SET_SETTING, SETTINGS, type ShownSetting } from '../../protocol/settings.ts';
import { askInTurn, send } from '../client/calls.ts';
import { useTopic } from '../client/feed.ts';

export function useSetting(key: string): ShownSetting | undefined {
  return useTopic(SETTINGS)?.settings[key];
}

export async function changeSetting(key: string, value: string | number | boolean): Promise<void> {
  await send(SET_SETTING, { key, text: String(value) });
}

/** The server begins a refusal with the setting's key, and the page has a label for that. */
export function labelled(error: Error, key: string, label: Phrase): Error {
  const phrase = phraseOf(error);
  const swap = (text: string, name: string): string => (text.startsWith(key) ? name + text.slice(key.length) : text);
  return new TranslatedError({ en: swap(phrase.en, label.en), zh: swap(phrase.zh, label.zh) });
}

/** For a text box, which shows the refusal itself. */
export function submitSetting(key: string, label: Phrase, text: string, meantFor?: string): Promise<unknown> {
  return askInTurn(SET_SETTING, { key, text, meantFor }).catch((error: Error) => {
    throw labelled(error, key, label);
  });
}
