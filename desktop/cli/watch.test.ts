import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PATIENCE, Running, scratchFolder, startPet, statusIn, twinpet } from '../dev/testing/commands.ts';

/** It ends when its input does, so that it never outlives a test. */
const LINGER = 'console.log("up"); process.stdin.resume();';
const onPosix = test.skipIf(process.platform === 'win32');

function watching(home: string, script: string, ...args: string[]): Running {
  const running = new Running(home, ['watch', '--', process.execPath, '-e', script, '--', ...args]);
  onTestFinished(() => void running.child.stdin.destroy());
  return running;
}

async function sessionsIn(home: string): Promise<string[]> {
  return (await statusIn(home)).sessions.map(({ agent, status, outcome }) => `${agent} ${status} ${outcome}`);
}

test('with no pet, the command keeps its arguments, input, output and exit code', async () => {
  const script =
    'process.stdin.pipe(process.stdout); console.error(process.argv.slice(1).join("|")); process.exitCode = 3';
  const running = watching(scratchFolder(), script, 'a b', '--help', '$HOME');
  running.child.stdin.end('龙虾\n');
  expect(await running.outcome()).toEqual({ code: 3, stdout: '龙虾\n', stderr: 'a b|--help|$HOME\n' });
});

test.each([
  [0, 'celebrate', 'done'],
  [1, 'error', 'failed'],
])('the pet thinks, and after exit code %i shows %s', async (code, state, outcome) => {
  const { pet, home } = await startPet();
  const running = watching(home, `${LINGER} process.exitCode = ${code}`);
  await pet.printed(/"state":"think"/);
  running.child.stdin.end();
  await pet.printed(new RegExp(`"state":"${state}"`));
  expect(await sessionsIn(home)).toEqual([`watch idle ${outcome}`]);
});

onPosix.each(['SIGTERM', 'SIGINT', 'SIGKILL'] as const)(
  '%s ends it the same way, with no celebration',
  async (signal) => {
    const { pet, home } = await startPet();
    const running = watching(home, LINGER);
    await pet.printed(/"state":"think"/);
    running.child.kill(signal);
    await expect.poll(() => sessionsIn(home), PATIENCE).toEqual([]);
    await expect.poll(() => running.child.signalCode).toBe(signal);
    expect(pet.stdout).not.toMatch(/celebrate|error/);
  },
);

onPosix('a command may handle a signal itself', async () => {
  const running = watching(scratchFolder(), `process.on("SIGTERM", () => process.exit(7)); ${LINGER}`);
  await running.printed(/up/);
  await running.stop();
  expect(running.child.exitCode).toBe(7);
});

onPosix('a pet that hangs does not keep it from ending', async () => {
  const { pet, home } = await startPet();
  pet.suspend();
  expect(await watching(home, '').outcome()).toMatchObject({ code: 0, stderr: '' });
});

onPosix('a missing program is named', async () => {
  const home = scratchFolder();
  const { code, stderr } = await twinpet(home, 'watch', '--', join(home, 'missing'));
  expect([code, stderr]).toEqual([127, expect.stringContaining('missing (ENOENT)')]);
});
