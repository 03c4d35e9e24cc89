// rig.json: a rig as data.
import { bakeRig } from '../../../shared/characters/bake/rig.ts';
import type { Rig } from '../../../shared/draw/rig.ts';
import { Faults } from '../faults.ts';
import { entryFrom, type FormatReader, requireCoreStates } from './format.ts';
import { designOf } from './rig-design.ts';
import { type RigFile, rigFileSchema } from './rig-schema.ts';

export const readRig: FormatReader = async (json, { source, faults }) => {
  const file = faults.parse(rigFileSchema, json);
  if (!file) {
    const { extends: base, clips } = json as RigFile;
    if (!base) requireCoreStates(clips ?? {}, 'clips', faults);
    return [];
  }
  designOf(file, faults);
  return [{ ...entryFrom(file.id || source.folderName, file.name), credit: file.credit, kind: 'rig', rig: file }];
};

export function bakeStoredRig(id: string, json: unknown): Rig {
  const faults = new Faults(`Cannot use the stored rig "${id}"`);
  const file = faults.parse(rigFileSchema, json);
  if (!file) throw faults.refusal();
  const design = designOf(file, faults);
  faults.throwIfAny();
  return bakeRig(design);
}
