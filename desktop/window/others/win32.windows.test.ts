import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../dev/testing/commands.ts';
import { describeWith } from '../../dev/testing/needs.ts';
import { WINE_PROGRAMS, Wine, windowsPath } from '../../dev/testing/wine.ts';
import { startXServer, X_SERVER_PROGRAMS } from '../../dev/testing/x-server.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

const PROGRAM = join(PACKAGE_ROOT, '.cache', 'raise-others.mjs');

// Two Notepads stand in for terminals.
const SOURCE = `
  import { spawn } from 'node:child_process';
  import { setTimeout } from 'node:timers/promises';
  import { processes } from '../../features/agents/terminals/processes/win32.ts';
  import { listWindows } from './win32.ts';

  const editors = ['one', 'two'].map((name) => spawn('notepad', [process.argv[2] + '/' + name + '.txt'], { stdio: 'ignore' }));
  const windowOf = ({ pid }) => listWindows().find((window) => window.pid === pid && window.title.includes('.txt'));
  while (!editors.every(windowOf)) await setTimeout(100);
  for (const editor of [...editors, editors[0]]) {
    await windowOf(editor).raise();
    await setTimeout(1000);
    const { name, parent } = (await processes.all()).find(({ pid }) => pid === editor.pid);
    console.log(name, parent === process.pid, listWindows().find((window) => window.hasKeyboard).title.slice(0, 7));
  }
  for (const editor of editors) editor.kill();
`;

describeWith([...X_SERVER_PROGRAMS, ...WINE_PROGRAMS], "other programs' windows under Wine", () => {
  test('are found by their processes, and raised in turn', async () => {
    const stdin = { contents: SOURCE, resolveDir: import.meta.dirname };
    await build({ stdin, outfile: PROGRAM, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
    const server = await startXServer();
    onTestFinished(() => server.stop());
    const folder = scratchFolder();
    for (const name of ['one.txt', 'two.txt']) writeFileSync(join(folder, name), '');
    const output = join(folder, 'output');
    await once(new Wine(server.display).node([windowsPath(PROGRAM), windowsPath(folder)], output), 'exit');
    expect(readFileSync(output, 'utf8')).toBe('notepad true one.txt\nnotepad true two.txt\nnotepad true one.txt\n');
  });
});
