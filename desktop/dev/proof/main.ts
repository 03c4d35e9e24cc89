// `npm run proof`. It runs bundled, so that a lazy import takes no real time and a seed always goes the same way.
import { Command } from 'commander';
import { LARGEST_INTEGER } from '../../../shared/spec/limits.ts';
import { wholeNumber } from '../../cli/arguments.ts';
import { proveSeeds } from './seeds.ts';
import { VirtualSystem } from './virtual-system.ts';
import { HOUR_SECONDS, proveWeek } from './week.ts';

const system = new VirtualSystem();
const program = new Command('npm run proof --');
const count = wholeNumber(1, LARGEST_INTEGER);

program
  .command('seeds')
  .description('run one seed and tell its story, or run all from the first to the last')
  .argument('<first>', 'a whole number', count)
  .argument('[last]', 'a whole number', count)
  .action(async (first: number, last = first) => {
    process.exitCode = (await proveSeeds(system, first, last)) ? 0 : 1;
  });

program
  .command('week')
  .description('run a week of use, and check that memory stays flat')
  .argument('[seconds]', 'how much of each hour is busy', wholeNumber(3, HOUR_SECONDS), 3)
  .action(async (seconds: number) => {
    process.exitCode = (await proveWeek(system, seconds)) ? 0 : 1;
  });

await program.parseAsync();
