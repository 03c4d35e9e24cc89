// What the compiler is told about shared/ and the firmware.
import { realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { cppFile } from './compiler/cpp/header.ts';
import type { Doc } from './compiler/cpp/layout.ts';
import type { Options } from './compiler/options.ts';
import { isBaked } from './compiler/read/declarations.ts';
import { sourcesOf } from './sources.ts';

const NAMESPACE = 'twinpet';

/** What the headers of the messages, the probe and the font declare. */
const ADDED_NAMES = `Delivery dispatch dispatchUnconnected Handlers kDeviceSends
  forEachSchema kSchemaCount visitMembers kFont kFontGlyphs`;

const bannerOf = (source: string): string => `Generated from ${source} by \`npm run gen\`. Do not edit.`;

export function sharedOptions(root: string): Options {
  const folder = realpathSync(join(root, 'shared'));
  return {
    folder,
    folderName: 'shared',
    listFiles: () => sourcesOf(root).map((path) => path.slice('shared/'.length)),
    isRuntime: (file) => file.startsWith(join(folder, 'runtime', sep)),
    namespace: NAMESPACE,
    headerOf: (path) => `generated/${path.replaceAll('-', '_')}.h`,
    bannerOf: (path) => bannerOf(`shared/${path}.ts`),
    schemaHeader: 'runtime/schema.h',
    reservedNames: ADDED_NAMES.split(/\s+/),
    // Characters are data, and codegen/messages reads its own table.
    leavesOut: (node, reader) =>
      reader.sources.pathOf(node)?.startsWith('characters/') ? !isBaked(node) : reader.isMadeBy(node, 'messageTable'),
    computesWords: (node, reader) => reader.isMadeBy(node, 'kindsOf'),
  };
}

/** A header of firmware/generated that is no one module's. */
export function addedHeader(source: string, comment: string[], includes: string[], body: Doc): string {
  return cppFile(NAMESPACE, [bannerOf(source), ...comment], includes, body);
}
