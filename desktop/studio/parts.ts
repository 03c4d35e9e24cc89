// The server's side of each view that needs a desktop pet. None of it is loaded until the studio is asked for.
import { charactersPart } from './characters/part.ts';
import { chatPart } from './chat/part.ts';
import { growthPart } from './growth/part.ts';
import { motionsPart } from './motions/part.ts';
import type { Part } from './server/part.ts';
import { petPart } from './server/pet-part.ts';
import { sessionsPart } from './sessions/part.ts';
import { settingsPart } from './settings/part.ts';
import { toolsPart } from './tools/part.ts';
import { weatherPart } from './weather/part.ts';

export const PARTS: Part[] = [
  petPart,
  motionsPart,
  charactersPart,
  sessionsPart,
  chatPart,
  growthPart,
  settingsPart,
  weatherPart,
  toolsPart,
];
