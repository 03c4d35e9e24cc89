import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findProgram } from '../../../cli/install/find-program.ts';
import { fakePet } from '../../../dev/testing/fake-pet.ts';
import { describeWith } from '../../../dev/testing/needs.ts';
import { User } from '../../../dev/testing/user.ts';

const SETTINGS = '.claude/settings.json';
const INPUT = `${JSON.stringify({ session_id: 's', session_name: '$(echo run) `x` \\ "好"\nTWINPET\n' })}\n`;

/** Returns the way to run the status line as Claude Code does. */
async function install(user, statusLine?) {
  user.write(SETTINGS, JSON.stringify({ statusLine }));
  await user.hooks('install', 'claude', '--usage');
  const { command } = JSON.parse(user.read(SETTINGS)).statusLine;
  return (shell = '/bin/sh') =>
    new Promise((resolve) => {
      const done = (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr });
      execFile(shell, ['-c', command], { env: { PATH: process.env.PATH, HOME: user.folder } }, done).stdin.end(INPUT);
    });
}

describeWith(['sh', 'bash', 'curl'], 'the status line', () => {
  test("reports, and the user's own keeps its input, output and exit code, with or without Twinpet", async () => {
    const user = new User();
    const run = await install(user, { type: 'command', command: 'cat; echo "it\'s" >&2; exit 3 # mine' });
    const asBefore = { code: 3, stdout: INPUT, stderr: "it's\n" };
    expect(await run()).toEqual(asBefore);
    const posts = await fakePet(user.home);
    for (const shell of ['sh', 'bash']) expect(await run(findProgram(shell))).toEqual(asBefore);
    const post = { path: '/hooks/claude', query: { event: 'StatusLine' }, body: INPUT };
    await expect.poll(() => posts).toMatchObject([post, post]);
    rmSync(user.home.folder, { recursive: true });
    expect(await run()).toEqual(asBefore);
  });

  test('prints nothing for a user who had none', async () => {
    const user = new User();
    const run = await install(user);
    const posts = await fakePet(user.home);
    expect(await run()).toEqual({ code: 0, stdout: '', stderr: '' });
    await expect.poll(() => posts.map(({ body }) => body)).toEqual([INPUT]);
  });
});
