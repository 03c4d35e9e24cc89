import type { FunctionComponent } from 'preact';
import { Store } from '../../../core/store.ts';
import type { Phrase } from '../../../core/words.ts';
import type { PanelProps } from '../../../state/scene.ts';
import type { IconName } from '../../../widgets/icons.tsx';

/** What can take the motion menu's place. The menu gives it a title and the way back. */
export interface MenuPage {
  title: Phrase;
  Content: FunctionComponent<PanelProps>;
  /** The motion that it is about. It closes when that is unloaded. */
  motion?: number;
}

/** One that a row of the menu opens. */
export interface ListedMenuPage extends MenuPage {
  icon: IconName;
}

export const openPage = new Store<MenuPage | undefined>(undefined);
