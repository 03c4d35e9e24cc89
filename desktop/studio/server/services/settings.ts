import * as z from 'zod';
import type { Field } from '../../../../shared/runtime/schema.ts';
import { ALL_SETTINGS, findSetting } from '../../../app/settings/all-settings.ts';
import { type Phrase, phraseOf } from '../../../base/translated-error.ts';
import { SET_SETTING, SETTINGS, type ShownSetting } from '../../protocol/settings.ts';
import { answer } from '../calls.ts';
import type { Service } from '../service.ts';

export const settingsService: Service = ({ home, feed }) => {
  const publish = feed.poll(SETTINGS, () => {
    const settings: Record<string, ShownSetting> = {};
    const faults = new Map<string, Phrase>();
    for (const { field, read } of ALL_SETTINGS) {
      try {
        settings[field.key] = { field: field as Field, text: read(home) };
      } catch (error) {
        faults.set((error as Error).message, phraseOf(error as Error));
      }
    }
    return { settings, faults: [...faults.values()] };
  });
  const change = z.object({ key: z.string(), text: z.string(), meantFor: z.string().optional() });
  return answer(SET_SETTING, change, ({ key, text, meantFor }) =>
    findSetting(key).write(home, text, meantFor).finally(publish),
  );
};
