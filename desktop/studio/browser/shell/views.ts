// The studio's views, in the order of its navigation. docs/studio.md says how to add one.
import { cardputerView } from './cardputer/view.tsx';
import { charactersView } from './characters/view.tsx';
import { chatView } from './chat/view.tsx';
import { growthView } from './growth/view.tsx';
import { motionsView } from './motions/view.tsx';
import { sessionsView } from './sessions/view.tsx';
import { settingsView } from './settings/view.tsx';
import type { View } from './shell/view.ts';

export const VIEWS: View[] = [
  motionsView,
  charactersView,
  sessionsView,
  chatView,
  growthView,
  cardputerView,
  settingsView,
];
