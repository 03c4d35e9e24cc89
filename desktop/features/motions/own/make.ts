// `npx tsx desktop/features/motions/own/make.ts` writes the .vmd files in this folder.
import { writeFileSync } from 'node:fs';
import { OWN_DANCES } from './dances.ts';
import { vmdOf } from './score.ts';

for (const [name, steps] of Object.entries(OWN_DANCES)) writeFileSync(new URL(name, import.meta.url), vmdOf(steps));
