// rig.json: a rig as data.

import { bakeRig } from '../../../../shared/characters/bake/rig.ts';
import type { Rig } from '../../../../shared/rig/rig.ts';
import { Faults } from '../faults.ts';
import type { StoredCharacter } from '../stored.ts';
import { entryFrom, type Reading, requireCoreStates } from './format.ts';
import { designOf } from './rig-design.ts';
import { type RigFile, rigFileSchema, rigOutlineSchema } from './rig-schema.ts';

/** Such as a licence. Any other unknown key is likely a misspelt part, without which the rig would be wrong. */
const isNote = ([key, value]: [string, unknown]): boolean => typeof value === 'string' && !(key in rigFileSchema.shape);

export async function readRig(manifest: object, { source, faults }: Reading): Promise<StoredCharacter | undefined> {
  const members = Object.entries(manifest);
  const json = Object.fromEntries(members.filter((member) => !isNote(member)));
  const file = faults.parse(rigFileSchema, json);
  const written = json as RigFile;
  if (rigOutlineSchema.safeParse(json).success) designOf(written, faults);
  else if (!written.extends) requireCoreStates(written.clips ?? {}, 'clips', faults);
  if (!file) return undefined;
  const entry = entryFrom(file.id || source.folderName, file.name);
  for (const [key] of members.filter(isNote)) faults.passOver(key);
  return { ...entry, credit: file.credit, kind: 'rig', rig: file };
}

export function bakeStoredRig(id: string, json: unknown): Rig {
  const faults = new Faults();
  const file = faults.parse(rigFileSchema, json);
  const design = file && designOf(file, faults);
  if (!design || !faults.isEmpty) throw faults.refusal(`the stored rig "${id}"`);
  return bakeRig(design);
}
