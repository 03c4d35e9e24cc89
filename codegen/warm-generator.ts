// The process that generates for the watcher, once for each message. It ends when the watcher does.
import { Sources } from './compiler/read/project.ts';
import { generate, reportOf, write } from './generate.ts';
import { sharedOptions } from './shared-options.ts';

const root = process.argv[2];
let sources: Sources | undefined;

process.on('message', () => {
  try {
    sources?.refresh();
    sources ??= new Sources(sharedOptions(root), true);
    console.log(reportOf(write(root, generate(root, { sources }))));
  } catch (error) {
    console.error(error instanceof Error ? error.message : String(error));
  }
  if (process.connected) process.send?.('done');
});
