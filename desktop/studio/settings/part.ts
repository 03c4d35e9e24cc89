import { z } from 'zod';
import type { Field } from '../../../shared/runtime/schema.ts';
import { ALL_SETTINGS, findSetting } from '../../store/all-settings.ts';
import { answer, type Part } from '../server/part.ts';
import { SET_SETTING, SETTINGS, type ShownSetting } from './protocol.ts';

export const settingsPart: Part = ({ home, feed }) => {
  const tell = feed.poll(SETTINGS, () => {
    const settings: Record<string, ShownSetting> = {};
    const faults = new Set<string>();
    for (const { field, read } of ALL_SETTINGS) {
      try {
        settings[field.key] = { field: field as Field, text: read(home) };
      } catch (error) {
        faults.add((error as Error).message);
      }
    }
    return { settings, faults: [...faults] };
  });
  return answer(SET_SETTING, z.object({ key: z.string(), text: z.string() }), ({ key, text }) =>
    findSetting(key).write(home, text).finally(tell),
  );
};
