import type { FunctionComponent } from 'preact';
import { Store } from '../../../core/store.ts';
import type { Phrase } from '../../../core/words.ts';
import type { PanelProps } from '../../../state/scene.ts';
import type { Icon } from '../../../widgets/icons.tsx';

/** What can take the motion menu's place. The menu gives it a title and the way back. */
export interface Page {
  title: Phrase;
  Content: FunctionComponent<PanelProps>;
  /** The motion that it is about. It closes when that is unloaded. */
  motion?: number;
}

/** One that a row of the menu opens. */
export interface ListedPage extends Page {
  icon: Icon;
}

export const openPage = new Store<Page | undefined>(undefined);
