import koffi from 'koffi';
import { cType, declare } from '../c-functions.ts';

const M_TRIM_THRESHOLD = -1;
const USUAL_THRESHOLD_BYTES = 128 * 1024;

/**
 * Once one large block has been freed, glibc keeps megabytes of free memory for each of V8's threads.
 * Setting the threshold, even to what it began as, stops that. Other C libraries have no such habit, nor this call.
 */
export function makeMallocThrifty(): void {
  const int = cType<number>('int');
  try {
    declare(koffi.load('libc.so.6'), { mallopt: [int, int, int] }).mallopt(M_TRIM_THRESHOLD, USUAL_THRESHOLD_BYTES);
  } catch {}
}
