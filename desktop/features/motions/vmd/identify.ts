import { textOf } from '../../../base/shift-jis.ts';
import { MotionFileError } from './error.ts';
import { VMD_SIGNATURE, VPD_SIGNATURE } from './format.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { sectionsOf } from './sections.ts';

/** `empty` is also a VMD with no keys. A VMD with both a dance and a camera is a `dance`. */
export type FileKind = 'dance' | 'camera' | 'lighting' | 'pose' | 'model' | 'empty' | 'cutOff' | 'tooLarge' | 'other';

const MODEL_SIGNATURES = ['PMX ', 'Pmd'];
/** Room for any signature, even in UTF-16. */
const HEAD_BYTES = 48;

/** What follows a whole dance or camera may be anything: some older files have a key there that no count includes. */
function kindOfVmd(bytes: Uint8Array): FileKind {
  const { bones, morphs, cameras, lights, shadows, cutIn } = sectionsOf(bytes);
  if (bones.length + morphs.length > 0) return cutIn === 'morphs' ? 'cutOff' : 'dance';
  if (cameras.length > 0) return 'camera';
  if (cutIn) return 'cutOff';
  return lights.length + shadows.length > 0 ? 'lighting' : 'empty';
}

/** By what it holds, whatever its name says. */
export function kindOfFile(bytes: Uint8Array): FileKind {
  if (bytes.length === 0) return 'empty';
  if (bytes.length > MAX_FILE_BYTES) return 'tooLarge';
  const head = String.fromCharCode(...bytes.subarray(0, VMD_SIGNATURE.length));
  if (VMD_SIGNATURE.startsWith(head)) return kindOfVmd(bytes);
  if (MODEL_SIGNATURES.some((signature) => head.startsWith(signature))) return 'model';
  return textOf(bytes.subarray(0, HEAD_BYTES)).includes(VPD_SIGNATURE) ? 'pose' : 'other';
}

/** Refuses any other kind of file, and says what it is. */
export function requireKind(bytes: Uint8Array, ...wanted: FileKind[]): void {
  const kind = kindOfFile(bytes);
  if (wanted.includes(kind)) return;
  if (kind !== 'other') throw new MotionFileError(kind);
  throw new MotionFileError(wanted.includes('pose') ? 'notVpd' : 'notVmd');
}
