#!/usr/bin/env node
import { program } from './program.ts';

// A reader that has had enough, such as `head`, is not an error.
process.stdout.on('error', () => process.exit());

program.parseAsync().catch((error) => program.error(`twinpet: ${error instanceof Error ? error.message : error}`));
