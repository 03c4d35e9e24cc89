// Holds the C++ to the layers of docs/architecture.md, in `npm run lint`. dependency-cruiser cannot read an `#include`.
import { filesUnder, readText } from '../../../codegen/sources.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

/** Lowest first. A folder includes only itself and those of earlier rows. A file belongs to the last folder that fits. */
const LAYERS = [
  ['runtime'],
  ['generated'],
  ['app', 'probe'],
  ['boards'],
  ['boards/esp32'],
  ['boards/cardputer', 'boards/simulator', 'boards/scripted'],
  ['bench', 'fuzz', 'tools'],
];

const FOLDERS = LAYERS.flatMap((row, layer) => row.map((name) => ({ pattern: new RegExp(`^${name}/`), layer })));
const folderOf = (path: string) => FOLDERS.findLast(({ pattern }) => pattern.test(path));

for (const file of filesUnder(PACKAGE_ROOT, 'firmware').filter((path) => /\.(h|cpp)$/.test(path))) {
  const from = folderOf(file.slice('firmware/'.length));
  for (const [, header] of readText(PACKAGE_ROOT, file)?.matchAll(/^#include "(.*)"/gm) ?? []) {
    const to = folderOf(header);
    if (from && to && (to === from || to.layer < from.layer)) continue;
    console.error(`${file} includes ${header}, which is not in a lower layer.`);
    process.exitCode = 1;
  }
}
