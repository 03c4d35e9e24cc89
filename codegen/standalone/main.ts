// `npm run compile`.
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { compileFolder } from './headers.ts';
import { writeHeaders } from './out-folder.ts';

const program = new Command('npm run compile --')
  .description('Compiles a folder of TypeScript into C++17 headers, with the runtime beside them.')
  .argument('<source>', 'the folder of TypeScript')
  .argument('<out>', 'the folder for the headers')
  .option('--namespace <name>', 'the C++ namespace of the headers and the runtime', 'twinpet')
  .parse();
const [source, out] = program.args;

/** npm runs a script in the package's folder, and tells it where the user is. */
const pathOf = (typed: string): string => resolve(process.env.INIT_CWD ?? '.', typed);

try {
  if (!source || !out) throw new Error('The name of a folder cannot be empty.');
  const headers = compileFolder(pathOf(source), { name: source, ...program.opts<{ namespace: string }>() });
  const changed = writeHeaders(pathOf(out), out, headers);
  const lines = changed.map((path) => `${headers.has(path) ? 'Wrote' : 'Removed'} ${join(out, path)}`);
  console.log(lines.join('\n') || 'The headers are up to date.');
} catch (error) {
  program.error(error instanceof Error ? error.message : String(error));
}
