import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, parse, sep } from 'node:path';
import { MAX_ENTRIES } from '../../characters/limits.ts';
import { innerPath } from '../../characters/source/source.ts';
import type { Draft } from '../../characters/stored.ts';

/** Lays the files out in a scratch folder, and reads them as `twinpet character add` would. */
export async function readUpload(form: FormData): Promise<Draft[]> {
  const paths = form.getAll('path').map((path) => innerPath(decodeURIComponent(String(path))));
  const files = form.getAll('file') as File[];
  if (paths.length === 0) throw new Error('There are no files in it.');
  if (paths.length > MAX_ENTRIES) throw new Error(`A pack has at most ${MAX_ENTRIES} files.`);
  const scratch = await mkdtemp(join(tmpdir(), 'twinpet-pack-'));
  // A pack that gives itself no id is called after its folder, and a refusal names that too.
  const [top, below] = paths[0].split('/');
  const isWrapped = below !== undefined && paths.every((path) => path.startsWith(`${top}/`));
  const folder = isWrapped ? scratch : join(scratch, parse(top).name);
  const given = isWrapped || paths.length === 1 ? join(folder, top) : folder;
  try {
    for (const [index, path] of paths.entries()) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), Buffer.from(await files[index].arrayBuffer()));
    }
    return await (await import('../../characters/read-pack.ts')).readPack(given);
  } catch (error) {
    throw new Error((error as Error).message.replaceAll(dirname(given) + sep, ''));
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
