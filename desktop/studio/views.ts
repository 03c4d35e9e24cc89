// The studio's views, in the order of its navigation. docs/studio.md says how to add one.
import { cardputerView } from './cardputer/view.tsx';
import type { View } from './shell/view.ts';

export const VIEWS: View[] = [cardputerView];
