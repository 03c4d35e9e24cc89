import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { heldUdpPort, Running, refusal, scratchFolder, startPet, twinpet } from '../dev/testing/commands.ts';

test("it prints the address of the running pet's page, or says that none runs", async () => {
  const home = scratchFolder();
  expect(await twinpet(home, 'studio')).toMatchObject(refusal('No pet is running'));
  await startPet(home);
  const [address] = /http:\S+/.exec((await twinpet(home, 'studio')).stdout);
  expect(await (await fetch(address)).text()).toContain('data-bodies="desktop"');
  expect((await fetch(address.split('?')[0])).status).toBe(401);
});

test("a script is not told the address of a demo's page, whose keys can approve", async () => {
  const folder = scratchFolder();
  await new Running(folder, ['demo', '--headless']).printed(/leads/);
  const asked = await twinpet(join(folder, readdirSync(folder)[0]), 'studio');
  expect(asked).toMatchObject({ ...refusal('the demo printed'), stdout: '' });
});

test('sim alone serves the page, and the stream of its screen', async () => {
  const sim = new Running(scratchFolder(), ['sim', '--to', `127.0.0.1:${await heldUdpPort()}`]);
  const [address] = await sim.printed(/http:\S+/);
  expect(await (await fetch(address)).text()).toContain('data-bodies="simulator"');
  const news = (await fetch(address.replace('/?', '/simulator/news?'))).body.getReader();
  expect(Buffer.from((await news.read()).value).toString()).toContain('event: power\ndata: true');
  await news.cancel();
});
