import type { FunctionComponent } from 'preact';
import type { Platform } from '../../protocol/common.ts';
import type { Phrase } from '../core/words.ts';
import type { IconName } from '../widgets/icons.tsx';

export interface View {
  /** Its address is `#id`. */
  id: string;
  title: Phrase;
  /** One line under the title. */
  subtitle?: Phrase;
  icon: IconName;
  Content: FunctionComponent;
  /** Shown after its name in the navigation, whichever view is open. */
  Badge?: FunctionComponent;
  /** It is offered even with no desktop pet, as under `twinpet sim`. */
  worksWithoutPet?: boolean;
}

export function hasPlatform(platform: Platform): boolean {
  return document.documentElement.dataset.bodies?.split(' ').includes(platform) ?? false;
}
