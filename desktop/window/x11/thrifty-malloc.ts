import koffi from 'koffi';
import { cType, declare } from '../../base/c-functions.ts';

const M_TRIM_THRESHOLD = -1;
const THRESHOLD_BYTES = 512 * 1024;

/**
 * Once one large block has been freed, glibc keeps megabytes of free memory for each of V8's threads.
 * A fixed threshold stops that. Other C libraries have no such habit, nor this call.
 */
export function makeMallocThrifty(): void {
  const int = cType<number>('int');
  try {
    declare(koffi.load('libc.so.6'), { mallopt: [int, int, int] }).mallopt(M_TRIM_THRESHOLD, THRESHOLD_BYTES);
  } catch {}
}
