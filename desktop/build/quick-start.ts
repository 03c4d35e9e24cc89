// How the command line is bundled so that it starts quickly, and stays small in memory.
import { readFile } from 'node:fs/promises';
import { builtinModules } from 'node:module';
import type { BuildOptions, Plugin } from 'esbuild';
import packageJson from '../../package.json' with { type: 'json' };

/** Every start needs these, and as packages they are over a hundred files. */
const BUNDLED = ['commander', 'env-paths', 'write-file-atomic', 'zod'];

/** Importing one of Node's modules reads all its members, and so loads what they would load only when used. */
const lazyBuiltIns: Plugin = {
  name: 'lazy built-ins',
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(node:.*|${builtinModules.join('|')})$`) }, ({ path }) => ({
      path: path.replace(/^(node:)?/, 'node:'),
      namespace: 'built-in',
    }));
    build.onLoad({ filter: /^/, namespace: 'built-in' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}');`,
    }));
  },
};

/** esbuild can drop the unused parts of zod, such as its translations, only from this form of the import. */
const prunedZod: Plugin = {
  name: 'pruned zod',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace("import { z } from 'zod'", "import * as z from 'zod'"),
      loader: 'ts',
    }));
  },
};

export const QUICK_START: BuildOptions = {
  external: Object.keys({ ...packageJson.dependencies, ...packageJson.devDependencies }).filter(
    (name) => !BUNDLED.includes(name),
  ),
  // write-file-atomic hashes it into the names of its temporary files.
  define: { __filename: 'import.meta.url' },
  plugins: [lazyBuiltIns, prunedZod],
};
