#!/usr/bin/env node
// Runs the bundled program from V8's own cache of it, which spares each start the parsing. Another Node just parses it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { cacheNameFor } from './cache-name.ts';

/** The bundler fills this in. It has the program's hash in it, since V8 would take any cache of the same length. */
declare const PROGRAM_NAME: string;

const filename = join(__dirname, `${PROGRAM_NAME}.js`);
const cache = join(__dirname, cacheNameFor(PROGRAM_NAME));
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const program = new Script(readFileSync(filename, 'latin1'), { filename, cachedData }).runInThisContext();
program(require, filename, (name: string) => import(name)).run();
