import { commands, runLLVM, type Tree } from '@yowasp/clang';
import { COMPILE, LINK, type Optimisation } from './flags.ts';

function treeOf(files: Map<string, string>): Tree {
  const root: Tree = {};
  for (const [path, text] of files) {
    const names = path.split('/');
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names[names.length - 1]] = text;
  }
  return root;
}

async function clang(args: string[], files: Tree): Promise<{ files: Tree | undefined; printed: Buffer }> {
  const [printed, messages]: Uint8Array[][] = [[], []];
  const into = (pieces: Uint8Array[]) => (bytes: Uint8Array | null) => void (bytes && pieces.push(bytes.slice()));
  try {
    const written = await commands['clang++'](args, files, { stdout: into(printed), stderr: into(messages) });
    return { files: written, printed: Buffer.concat(printed) };
  } catch (error) {
    throw new Error(`The firmware does not compile:\n${Buffer.concat(messages)}`, { cause: error });
  }
}

/** Compiles every `.cpp` among the files, whose paths are those under firmware/. */
export async function compileToWasm(
  files: Map<string, string>,
  optimisation: Optimisation = '-O2',
): Promise<Uint8Array> {
  // As one unit: each start of the compiler, and each reading of the standard headers, takes seconds.
  const units = [...files.keys()].filter((path) => path.endsWith('.cpp'));
  const tree = { ...treeOf(files), 'whole.cpp': units.map((path) => `#include "${path}"\n`).join('') };
  // Loads the compiler here, where its report of progress can be kept off standard output.
  await runLLVM(undefined, {}, { fetchProgress: () => {} });
  // By standard output, since the compiler's file system copies a whole file at each write, which takes minutes.
  const { printed } = await clang([...COMPILE, optimisation, '-I.', '-c', 'whole.cpp', '-o', '-'], tree);
  const linked = await clang([...LINK, 'whole.o', '-o', 'whole.wasm'], { 'whole.o': printed });
  return linked.files?.['whole.wasm'] as Uint8Array;
}
