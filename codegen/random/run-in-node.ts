import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { entryOf, moduleOf } from './batch.ts';
import { type Notes, newNotes } from './prelude.ts';

/** What each of the programs notes, or what it throws. */
export function runInNode(folder: string, indices: number[]): Map<number, number[] | Error> {
  const contents = indices.map((index) => `export { ${entryOf(index)} } from './${moduleOf(index)}.ts';`).join('\n');
  const stdin = { contents, resolveDir: join(folder, 'shared') };
  const [bundle] = buildSync({ stdin, bundle: true, format: 'cjs', write: false, logLevel: 'silent' }).outputFiles;
  const module: { exports: Record<string, (notes: Notes) => void> } = { exports: {} };
  new Function('module', bundle.text)(module);

  const notesOf = (index: number): number[] | Error => {
    const notes = newNotes();
    try {
      module.exports[entryOf(index)](notes);
      return [...notes.numbers];
    } catch (error) {
      return error as Error;
    }
  };
  return new Map(indices.map((index) => [index, notesOf(index)]));
}
