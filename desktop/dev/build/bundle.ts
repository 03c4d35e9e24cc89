import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { replaceFile } from '../../base/store/replace-file.ts';
import { AGENTS } from '../../features/agents/supported/all.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { commandLineFiles } from './command-line.ts';
import { seal, sourcesHash } from './freshness.ts';
import { bakeOwnMotions } from './own-motions.ts';

const DIST = join(PACKAGE_ROOT, 'dist');
const common = { absWorkingDir: PACKAGE_ROOT, outdir: DIST, bundle: true, write: false, logLevel: 'error' } as const;
const STANDALONE = [
  { in: 'desktop/features/agents/hooks/runtime/twinpet-hook.ts', out: 'twinpet-hook' },
  ...AGENTS.filter(({ hasPlugin }) => hasPlugin).map(({ name }) => ({
    in: `desktop/features/agents/supported/${name}/plugin.ts`,
    out: `${name}-plugin`,
  })),
];

/** Writes dist/: the command line, the page and the plugins. */
export async function bundle(): Promise<void> {
  const sources = sourcesHash(PACKAGE_ROOT);
  const [commandLine, ...results] = await Promise.all([
    commandLineFiles(),
    build({ ...common, entryPoints: { page: 'desktop/studio/main.tsx' }, minify: true }),
    // These are copied out of the package, so each must stand alone.
    build({
      ...common,
      entryPoints: STANDALONE,
      outExtension: { '.js': '.mjs' },
      platform: 'node',
      target: 'node20',
      format: 'esm',
    }),
  ]);
  const others = results
    .flatMap(({ outputFiles }) => outputFiles)
    .map(({ path, text }) => [basename(path), text] as const);
  const files = new Map([...Object.entries(commandLine), ...others]);

  mkdirSync(DIST, { recursive: true });
  for (const [name, content] of files) {
    const path = join(DIST, name);
    const isSame = existsSync(path) && readFileSync(path).equals(Buffer.from(content));
    if (!isSame) replaceFile(path, content, 0o755);
  }
  const leftOver = readdirSync(DIST).filter((name) => /\.(js|cache)$/.test(name) && !files.has(name));
  for (const name of leftOver) rmSync(join(DIST, name));
  bakeOwnMotions();
  seal(PACKAGE_ROOT, sources);
}
