import { statSync } from 'node:fs';

/** V8 takes a cache from any build of its version, and crashes on one from another build. So the name tells them apart. */
export function cacheNameFor(program: string): string {
  return `${program}-${process.platform}-${process.arch}-${process.version}-${statSync(process.execPath).size}.cache`;
}

/** The binary is the very Node that made its cache, only longer. Other names stay as they are. */
export function nameInBinary(name: string): string {
  return name.replace(/^(dist\/.*-)\d+\.cache$/, (_, start) => `${start}${statSync(process.execPath).size}.cache`);
}
