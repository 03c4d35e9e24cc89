import { statSync } from 'node:fs';

/** V8 takes a cache from any build of its version, and crashes on one from another build. So the name tells them apart. */
export function cacheNameFor(program: string): string {
  return `${program}-${process.platform}-${process.arch}-${process.version}-${statSync(process.execPath).size}.cache`;
}
