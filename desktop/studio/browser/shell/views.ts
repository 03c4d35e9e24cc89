// The studio's views, in the order of its navigation. docs/studio.md says how to add one.
import { cardputerView } from '../views/cardputer/view.tsx';
import { charactersView } from '../views/characters/view.tsx';
import { chatView } from '../views/chat/view.tsx';
import { growthView } from '../views/growth/view.tsx';
import { sessionsView } from '../views/sessions/view.tsx';
import { settingsView } from '../views/settings/view.tsx';
import { stageView } from '../views/stage/view.tsx';
import type { View } from '../views/view.ts';

export const VIEWS: View[] = [
  stageView,
  charactersView,
  sessionsView,
  chatView,
  growthView,
  cardputerView,
  settingsView,
];
