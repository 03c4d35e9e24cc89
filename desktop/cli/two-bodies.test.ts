import { expect, test } from 'vitest';
import { Running, scratchFolder, startPet } from '../dev/testing/commands.ts';

test('the simulator and the desktop are one pet, over real UDP', async () => {
  const { pet, port } = await startPet();
  const deviceHome = scratchFolder();
  const startSimulator = () => new Running(deviceHome, ['sim', '--headless', '--to', `127.0.0.1:${port}`]);
  const desktop = (timeout = 30_000) => expect.poll(() => pet.latest, { timeout, interval: 20 });

  const simulator = startSimulator();
  await desktop().toMatchObject({ leader: 'device' });

  const pattedAt = performance.now();
  simulator.child.stdin.write('key space\nstatus\n');
  await simulator.printed(/state: joy/);
  await pet.printed(/"leader":"device","state":"joy"/);

  await desktop(60_000).toMatchObject({ leader: 'device', state: 'sleep' });
  expect(performance.now() - pattedAt).toBeGreaterThan(30_000);
  // The simulator goes on when its input ends.
  simulator.child.stdin.end('status');
  await simulator.printed(/state: sleep/);
  expect(simulator.child.exitCode).toBeNull();

  await simulator.stop();
  expect(pet.latest.leader).toBe('device');
  await desktop().toMatchObject({ leader: 'desktop', state: 'sleep' });

  startSimulator();
  await desktop().toMatchObject({ leader: 'device', state: 'idle' });
  expect(pet.stderr).toBe('');
});
