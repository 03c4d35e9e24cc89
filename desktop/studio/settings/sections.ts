// The sections of the settings, in order. Each is a `Card` of the rows in rows.tsx.
import type { FunctionComponent } from 'preact';
import { DesktopSection, FeelingsSection, HabitsSection, PetSection } from './pet-sections.tsx';

export const SECTIONS: FunctionComponent[] = [PetSection, DesktopSection, HabitsSection, FeelingsSection];
