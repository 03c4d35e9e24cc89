// Brings dist/ up to date. With --wasm that includes the firmware, and with --gen the generated files come first.
import { parseArgs } from 'node:util';
import { CHECKSUMS_FILE, checksumsOf, readText } from '../../../codegen/sources.ts';
import { loadProgram, PROGRAMS } from '../../device/wasm/programs.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { isFresh } from './freshness.ts';

const { values } = parseArgs({ options: { gen: { type: 'boolean' }, wasm: { type: 'boolean' } } });

try {
  if (values.gen && readText(PACKAGE_ROOT, CHECKSUMS_FILE) !== checksumsOf(PACKAGE_ROOT)) {
    console.error('shared/ has changed. Generating the firmware from it.');
    const { generate, write } = await import('../../../codegen/generate.ts');
    write(PACKAGE_ROOT, generate(PACKAGE_ROOT));
  }
  if (!isFresh(PACKAGE_ROOT)) await (await import('./bundle.ts')).bundle();
  if (values.wasm) for (const program of PROGRAMS) await loadProgram(program);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
