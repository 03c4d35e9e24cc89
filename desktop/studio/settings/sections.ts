// The sections of the settings, in order. Each is a `Card` of the rows in rows.tsx.
import type { FunctionComponent } from 'preact';
import { WeatherSection } from '../weather/section.tsx';
import { DesktopSection, FeelingsSection, HabitsSection, PetSection } from './pet-sections.tsx';

export const SECTIONS: FunctionComponent[] = [
  PetSection,
  WeatherSection,
  DesktopSection,
  HabitsSection,
  FeelingsSection,
];
