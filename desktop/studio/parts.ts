// The server's side of each view that needs a desktop pet. None of it is loaded until the studio is asked for.
import type { Part } from './server/part.ts';
import { petPart } from './server/pet-part.ts';

export const PARTS: Part[] = [petPart];
