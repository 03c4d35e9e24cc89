// How a failure is worded for the user, by the server and by the studio's page alike.
import type { Language } from '../../shared/spec/settings.ts';

export type Phrase = Record<Language, string>;

/** The studio shows its phrase in the page's language. The command line and scripts get its message. */
export class TranslatedError extends Error {
  constructor(
    readonly phrase: Phrase,
    message = phrase.en,
  ) {
    super(message);
  }
}

const UNEXPECTED: Phrase = {
  en: 'Something went wrong that Twinpet did not expect. Try again.',
  zh: 'Twinpet 遇到了意外的问题，请重试。',
};

/** It comes from the system, the runtime or a library, whose words mean nothing to the user. */
export function isUnexpected(error: Error): boolean {
  return error.name !== 'Error' || 'code' in error;
}

/** What the user is told. An error of ours that has no translation keeps its message, so that the cause is not lost. */
export function phraseOf(error: Error & { phrase?: Phrase }): Phrase {
  return error.phrase ?? (isUnexpected(error) ? UNEXPECTED : { en: error.message, zh: error.message });
}

/** The body of an HTTP refusal: `error` is for scripts, and `phrase` for the page. */
export function refusalBody(error: Error): { error: string; phrase: Phrase } {
  return { error: error.message, phrase: phraseOf(error) };
}
