import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { watch } from './watch.ts';

const program = new Command('npm run gen --')
  .description('Compiles shared/ into firmware/generated, desktop/generated and the tables in docs/.')
  .option('--check', 'write nothing, and fail if any generated file is stale')
  .option('--release', 'also record the present wire format as released')
  .addOption(new Option('--watch', 'generate again on every save, and bundle nothing').conflicts(['check', 'release']))
  .option('--root <folder>', 'the project to compile', fileURLToPath(new URL('..', import.meta.url)))
  .parse();
const options = program.opts<{ check?: boolean; release?: boolean; watch?: boolean; root: string }>();
const { check, release, root } = options;

try {
  if (options.watch) await watch(root);
  // The generator imports parts of shared/, and a watcher must start even if those are broken.
  const { generate, reportOf, stalePaths, write } = await import('./generate.ts');
  const output = generate(root, { release });
  const stale = check ? stalePaths(root, output) : write(root, output);
  if (check && stale.length > 0)
    throw new Error(`Stale: ${stale.join(', ')}\nRun \`npm run gen\` and commit the result.`);
  console.log(reportOf(stale));
} catch (error) {
  program.error(error instanceof Error ? error.message : String(error));
}
