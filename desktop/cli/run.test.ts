import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Running, refusal, scratchFolder, sendUdp, startPet, statusIn, twinpet } from '../dev/testing/commands.ts';
import { EXAMPLE_BEACON } from '../dev/testing/packets.ts';

test('the example packet drives the pet', async () => {
  const { pet, port, home } = await startPet();
  expect(pet.lines[0]).toMatchObject({ leader: 'desktop', state: 'idle', weather: null, temperature: null });
  await sendUdp(port, `${EXAMPLE_BEACON}\n`);
  await pet.printed(/"device"/);
  expect(pet.stdout).toContain(
    '{"leader":"device","state":"idle","frame":1,"mode":"COMPANION","x":0.5,"y":0.8,"facing":"right","weather":"rain","temperature":22.3}\n',
  );
  expect((await twinpet(home, 'status')).stdout).toContain('Weather   rain, 22.3 °C');
});

test('rubbish, cut-off, huge and deeply nested packets are dropped and counted', async () => {
  const { pet, port, home } = await startPet();
  const withExtra = (json) => `{"s":1,"f":0,"m":"CHAT","z":${json}}`;
  const bad = [
    '',
    'hello',
    Buffer.from([0xff, 0xfe, 0, 0x7b]),
    'null',
    EXAMPLE_BEACON.slice(0, 40),
    withExtra(`"${'a'.repeat(8000)}"`),
    withExtra(`${'['.repeat(600)}${']'.repeat(600)}`),
    '['.repeat(8000),
  ];
  await sendUdp(port, ...bad, '{"type":"chat","s":1,"f":0,"m":"CHAT"}');
  await expect
    .poll(async () => (await statusIn(home)).link)
    .toMatchObject({ received: 9, dropped: 8, ignored: 1, device: null });
  expect(pet.stdout).not.toContain('"device"');
  expect(pet.stderr).toBe('');
});

test('a busy port is named', async () => {
  const { port } = await startPet();
  const words = ['run', '--json', '--bind', '127.0.0.1', '--udp-port', port];
  const { code, stdout, stderr } = await twinpet(scratchFolder(), ...words);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(new RegExp(`^twinpet: UDP port ${port} is in use.*--udp-port\\.\\n$`));
});

test('a second pet in one home points to the first, which carries on', async () => {
  const { home, port } = await startPet();
  for (const wanted of [0, port]) {
    const second = await twinpet(home, '--headless', '--bind', '127.0.0.1', '--udp-port', wanted);
    expect(second).toMatchObject(refusal(`A pet already runs in ${home}, on UDP port ${port}`));
  }
  expect((await statusIn(home)).sessions).toEqual([]);
});

test.skipIf(process.platform === 'win32')('a suspended pet keeps its home, and commands say what it is', async () => {
  const { pet, home } = await startPet();
  const token = readFileSync(join(home, 'token'), 'utf8');
  pet.suspend();
  const [second, status] = await Promise.all([
    twinpet(home, '--headless', '--bind', '127.0.0.1', '--udp-port', 0),
    twinpet(home, 'status'),
  ]);
  expect(second).toMatchObject(refusal(`A pet already runs in ${home}`));
  expect(status.stderr).toContain(`does not answer. Its process, ${pet.child.pid}, may be suspended`);
  expect(readFileSync(join(home, 'token'), 'utf8')).toBe(token);
});

test.each([
  ['answers', (response) => response.end('{"leader":"me"}')],
  ['streams', (response) => response.write('data: hello\n\n')],
])("a stranger that %s on a dead pet's port is not the pet, and is told nothing", async (_, reply) => {
  const { pet, home } = await startPet();
  await pet.stop('SIGKILL');
  const heard = new Set();
  const stranger = createServer(async (request, response) => {
    heard.add(`${request.url} ${await text(request)}`);
    reply(response);
  }).listen(Number(readFileSync(join(home, 'port'), 'utf8')), '127.0.0.1');
  onTestFinished(() => stranger.close().closeAllConnections());
  for (const words of [['status'], ['stop'], ['emit', 'turn-start', '--session', 'secret']])
    expect(await twinpet(home, ...words)).toMatchObject(refusal('No pet is running'));
  expect([...heard]).toEqual(['/hooks/watch {}']);
  expect((await startPet(home)).pet.latest.leader).toBe('desktop');
});

test.runIf(process.platform === 'linux')('with no display it says so and goes on', async () => {
  const { pet } = await startPet(scratchFolder(), {});
  expect(pet.stderr).toMatch(/^There is no display: .*Going on headless\.\n$/);
});

test('status fails when no pet runs, even one that was killed, and a new pet can start', async () => {
  const { pet, home } = await startPet();
  await pet.stop('SIGKILL');
  const { code, stderr } = await twinpet(home, 'status');
  expect([code, stderr]).toEqual([1, `twinpet: No pet is running in ${home}. Start one with twinpet run.\n`]);
  expect((await startPet(home)).pet.latest.leader).toBe('desktop');
});

test('a script can ask with the token, which only its owner can read', async () => {
  const { home } = await startPet();
  const [port, token] = ['port', 'token'].map((name) => readFileSync(join(home, name), 'utf8'));
  const url = `http://127.0.0.1:${port}/status`;
  expect((await fetch(url)).status).toBe(401);
  expect(await (await fetch(url, { headers: { authorization: `Bearer ${token}` } })).json()).toMatchObject({
    leader: 'desktop',
  });
  if (process.platform !== 'win32') expect(statSync(join(home, 'token')).mode & 0o777).toBe(0o600);
});

test('a setting takes effect without a restart', async () => {
  const { pet, home } = await startPet();
  expect((await twinpet(home, 'config', 'set', 'sleep.desktopMs', 1000)).code).toBe(0);
  await expect.poll(() => pet.latest.state).toBe('sleep');
});

test('a parked pet starts where it was left', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'place.json'), '{"version":1,"parkedAt":{"x":0.1,"y":0.2}}');
  const { pet, port } = await startPet(home);
  await sendUdp(port, EXAMPLE_BEACON);
  await pet.printed(/"device"/);
  expect(pet.latest).toMatchObject({ x: 0.1, y: 0.2 });
});

test('damaged files are named and left alone, and the pet runs', async () => {
  const home = scratchFolder();
  for (const name of ['settings.json', 'place.json']) writeFileSync(join(home, name), '{"size":');
  const { pet } = await startPet(home);
  expect(pet.stderr).toMatch(/settings\.json.*\n.*place\.json/);
  expect(readFileSync(join(home, 'settings.json'), 'utf8')).toBe('{"size":');
});

test('demo links both platforms, serves the page, and leaves nothing behind', async () => {
  const folder = scratchFolder();
  const demo = new Running(folder, ['demo', '--headless']);
  const [address] = await demo.printed(/http:\S+/);
  await demo.printed(/The Cardputer leads/);
  expect(await (await fetch(address)).text()).toContain('<title>Twinpet</title>');
  expect(readdirSync(folder)).toHaveLength(1);
  await demo.stop();
  if (process.platform !== 'win32') expect(readdirSync(folder)).toEqual([]);
});
