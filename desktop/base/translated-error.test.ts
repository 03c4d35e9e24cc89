import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { refusalBody, TranslatedError } from './translated-error.ts';

test('a script gets the message, and the page both languages', () => {
  const phrase = { en: 'Too long.', zh: '太长了。' };
  expect(refusalBody(new TranslatedError(phrase, 'At most 48 bytes.'))).toEqual({ error: 'At most 48 bytes.', phrase });
});

test.each([
  ['the system', () => readFileSync(import.meta.dirname)],
  ['the runtime', () => JSON.parse('{')],
  ['a library', () => z.string().parse(1)],
])('the words of %s never reach the page', async (_, fail) => {
  const error = await Promise.resolve()
    .then(fail)
    .catch((thrown) => thrown);
  expect(refusalBody(error).phrase).toEqual({
    en: 'Something went wrong that Twinpet did not expect. Try again.',
    zh: 'Twinpet 遇到了意外的问题，请重试。',
  });
});
