// The one place where random programs meet the compiler.
import { headersOf } from '../compiler/compile.ts';
import { Sources } from '../compiler/read/project.ts';
import { Reader } from '../compiler/read/reader.ts';
import type { Refusal } from '../compiler/refusal.ts';
import { sharedOptions } from '../shared-options.ts';
import { programIn } from './batch.ts';

export interface Translation {
  /** The first refusal of each program that has any. */
  refusals: Map<number, Refusal>;
  /** The headers of the prelude and of the other programs, each under the path by which it is included. */
  headers: [path: string, text: string][];
}

/** Unlike `compile`, it goes on past the programs that are refused. */
export function translate(folder: string): Translation {
  const refusals = new Map<number, Refusal>();
  const keep = (all: Refusal[]): void => {
    for (const refusal of all.toReversed()) {
      const index = programIn(refusal.place.file);
      if (index === undefined) throw refusal;
      refusals.set(index, refusal);
    }
  };
  const isAccepted = (path: string): boolean => !refusals.has(programIn(path) ?? -1);

  const options = sharedOptions(folder);
  const sources = new Sources(options);
  keep(sources.typeErrors());
  // The reader relies on what TypeScript has proved.
  const read = new Reader(sources).readAll(sources.files.filter((file) => isAccepted(file.getFilePath())));
  keep(read.refusals);
  const accepted = read.modules.filter(({ path }) => isAccepted(path));
  return { refusals, headers: [...headersOf(accepted, options)] };
}
