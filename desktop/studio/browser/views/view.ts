import type { FunctionComponent } from 'preact';
import type { Body } from '../../protocol/common.ts';
import type { Phrase } from '../core/words.ts';
import type { Icon } from '../widgets/icons.tsx';

export interface View {
  /** Its address is `#id`. */
  id: string;
  title: Phrase;
  /** One line under the title. */
  lead?: Phrase;
  icon: Icon;
  Content: FunctionComponent;
  /** Shown after its name in the navigation, whichever view is open. */
  Badge?: FunctionComponent;
  /** It is offered even with no desktop pet, as under `twinpet sim`. */
  standsAlone?: boolean;
}

export function has(body: Body): boolean {
  return document.documentElement.dataset.bodies?.split(' ').includes(body) ?? false;
}
