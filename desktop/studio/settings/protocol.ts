import type { Field } from '../../../shared/runtime/schema.ts';
import type { Call, Topic } from '../protocol.ts';

export interface ShownSetting {
  field: Field;
  /** As `twinpet config get` prints it. */
  text: string;
}

/** By dotted key. The settings of a file that cannot be read are missing, and `faults` says why. */
export const SETTINGS: Topic<{ settings: Record<string, ShownSetting>; faults: string[] }> = 'settings';

/** As `twinpet config set`. The answer is whatever that would print. */
export const SET_SETTING: Call<{ key: string; text: string }, string[]> = '/studio/settings';
