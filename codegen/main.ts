import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { generate, stalePaths, write } from './generate.ts';

const program = new Command('npm run gen --')
  .description('Compiles shared/ into firmware/generated, desktop/generated and the tables in docs/.')
  .option('--check', 'write nothing, and fail if any generated file is stale')
  .option('--release', 'also record the present wire format as released')
  .option('--root <folder>', 'the project to compile', fileURLToPath(new URL('..', import.meta.url)))
  .parse();
const { check, release, root } = program.opts<{ check?: boolean; release?: boolean; root: string }>();

try {
  const output = generate(root, { release });
  const stale = check ? stalePaths(root, output) : write(root, output);
  if (check && stale.length > 0)
    throw new Error(`Stale: ${stale.join(', ')}\nRun \`npm run gen\` and commit the result.`);
  console.log(
    stale.length > 0 ? stale.map((path) => `Updated ${path}`).join('\n') : 'The generated files are up to date.',
  );
} catch (error) {
  program.error(error instanceof Error ? error.message : String(error));
}
