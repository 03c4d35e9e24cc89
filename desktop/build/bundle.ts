import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { readText } from '../../codegen/sources.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { bakeOwnMotions } from './own-motions.ts';
import { QUICK_START } from './quick-start.ts';

const DIST = join(PACKAGE_ROOT, 'dist');
const common = { absWorkingDir: PACKAGE_ROOT, outdir: DIST, bundle: true, write: false, logLevel: 'error' } as const;

/** Writes dist/: the command line in pieces, so that each command loads only its own, the page and the plugins. */
export async function bundle(): Promise<void> {
  const results = await Promise.all([
    build({
      ...QUICK_START,
      ...common,
      entryPoints: {
        twinpet: 'desktop/cli/main.ts',
        'webview-child': 'desktop/overlay/webview/child.ts',
        'bake-worker': 'desktop/motions/bake-worker.ts',
      },
      platform: 'node',
      target: 'node20',
      format: 'esm',
      splitting: true,
    }),
    build({ ...common, entryPoints: { page: 'desktop/studio/shell/main.tsx' }, minify: true }),
    // These are copied out of the package, so each must stand alone.
    build({
      ...common,
      entryPoints: ['twinpet-hook', 'opencode-plugin', 'dsh-plugin'].map((name) => `desktop/hooks/runtime/${name}.ts`),
      outExtension: { '.js': '.mjs' },
      platform: 'node',
      target: 'node20',
      format: 'esm',
    }),
  ]);
  const files = new Map(
    results.flatMap(({ outputFiles }) => outputFiles).map(({ path, text }) => [basename(path), text]),
  );

  mkdirSync(DIST, { recursive: true });
  for (const [name, text] of files) {
    if (readText(DIST, name) !== text) writeFileAtomic.sync(join(DIST, name), text, { mode: 0o755, fsync: false });
  }
  const leftOver = readdirSync(DIST).filter((name) => name.endsWith('.js') && !files.has(name));
  for (const name of leftOver) rmSync(join(DIST, name));
  bakeOwnMotions();
}
