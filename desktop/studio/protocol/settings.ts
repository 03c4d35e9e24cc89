import type { Field } from '../../../shared/runtime/schema.ts';
import type { Phrase } from '../../base/translated-error.ts';
import type { Call, Topic } from './common.ts';

export interface ShownSetting {
  field: Field;
  /** As `twinpet config get` prints it. */
  text: string;
}

/** By dotted key. The settings of a file that cannot be read are missing, and `faults` says why. */
export const SETTINGS: Topic<{ settings: Record<string, ShownSetting>; faults: Phrase[] }> = 'settings';

/** As `twinpet config set`. The answer is whatever that would print. `meantFor` is the address shown with an API key. */
export const SET_SETTING: Call<{ key: string; text: string; meantFor?: string }, string[]> = '/studio/settings';
