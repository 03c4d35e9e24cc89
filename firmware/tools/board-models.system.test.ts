// Two of the Cardputer's own files, on small models of what lies under them. A model is only our reading of the vendors'
// sources, so this shows that the files are right for that reading, and nothing of a real board.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { projectOf } from '../../codegen/testing/projects.ts';
import { compileTogether, runTool } from '../../desktop/dev/firmware/native.ts';
import { describeWith } from '../../desktop/dev/testing/needs.ts';
import { PACKAGE_ROOT } from '../../desktop/package-root.ts';

/** Builds the file behind its model, with the vendors' headers empty. Returns the way to run commands on it. */
function onModel(file, model) {
  const path = `firmware/boards/${file}`;
  let folder: string;
  beforeAll(async () => {
    const includes = readFileSync(join(PACKAGE_ROOT, path), 'utf8').matchAll(/^#include <(.*\.h)>/gm);
    folder = projectOf(Object.fromEntries(Array.from(includes, ([, header]) => [header, ''])));
    await compileTogether('g++', [`-I${folder}`, '-o', join(folder, 'model')], [`firmware/tools/${model}`, path]);
  });
  return (...commands) => runTool(join(folder, 'model'), [], commands.join('\n'));
}

describeWith(['g++'], 'the USB port, on a model', () => {
  const run = onModel('esp32/serial_port.cpp', 'usb_model.cpp');
  const write = (bytes, sign = 'x') => `write ${sign.repeat(bytes)}`;

  test.each([1, 63, 64, 65, 128, 4096, 6400])('a write of %i bytes arrives whole', async (bytes) => {
    expect(await run(write(bytes), 'loop 200')).toHaveLength(bytes);
  });

  test('what is logged on battery is dropped, and output resumes when the cable is back', async () => {
    const onBattery = ['write a', 'loop 10', 'cable out', 'loop 100', write(5000), 'loop 100'];
    expect(await run(...onBattery, 'cable in', 'loop 1', 'write hello', 'loop 100')).toBe('ahello');
  });

  test('a buffer that filled just as the cable was pulled empties again', async () => {
    const pulled = ['write a', 'loop 10', 'cable out', write(4096), 'loop 100'];
    expect(await run(...pulled, 'cable in', 'loop 1', 'write hello', 'loop 100')).toBe(`a${'x'.repeat(4096)}hello`);
  });

  test('nothing is lost or stuck when the driver misses the cable for a moment', async () => {
    const missed = ['seems out', write(100, 'y'), 'loop 3', 'seems in'];
    expect(await run(write(1000), 'loop 5', ...missed, 'loop 100')).toBe('x'.repeat(1000) + 'y'.repeat(100));
  });

  test('a port that was closed gets what has waited', async () => {
    expect(await run('port closed', write(5000), 'loop 500', 'port open', 'loop 100')).toHaveLength(5000);
  });

  test('the last words before a restart arrive', async () => {
    expect(await run(write(128), 'loop 1', 'drain now')).toHaveLength(128);
  });
});

describeWith(['g++'], "the ADV's keyboard, on a model", () => {
  const run = onModel('cardputer/adv_keyboard.cpp', 'adv_keyboard_model.cpp');
  const changes = async (...commands) => (await run(...commands, 'loop 300')).match(/^\S+/gm).join(' ');
  /** The chip's numbers for some keys. */
  const [Y, L] = [32, 53];
  const press = (key) => `event ${key + 128}`;
  const release = (key) => `event ${key}`;

  test("the chip's numbers are the keyboard's keys, and any others are none", async () => {
    const numbers = [1, 4, 5, 7, Y, L, 65, 68, 9, 71, 97];
    expect(await changes(...numbers.flatMap((key) => [press(key), 'loop 20']))).toBe(
      '+esc +ctrl +1 +shift +y +l +backspace +space',
    );
  });

  test.each([1, 2, 3, 4, 5, 6])('a release that comes just before transfer %i on the bus is not missed', async (at) => {
    expect(await changes(press(Y), `late ${Y}`, `transfer ${at}`, 'loop 100', press(L))).toBe('+y -y +l');
  });

  test('a double letter that queued up behind a slow loop is spaced wider than a bounce', async () => {
    expect(await run(press(L), release(L), press(L), release(L), 'loop 100')).toBe('+l 0\n-l 16\n+l 32\n-l 48\n');
  });

  test('no key stays down when its release is lost from a full queue', async () => {
    const flood = Array(5)
      .fill([press(L), release(L)])
      .flat();
    expect(await changes(press(Y), 'loop 50', release(Y), ...flood)).toBe(`+y -y${' +l -l'.repeat(5)}`);
  });
});
