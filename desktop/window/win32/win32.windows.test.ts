import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, statusIn, twinpet } from '../../dev/testing/commands.ts';
import { describeWith } from '../../dev/testing/needs.ts';
import {
  BLUE,
  extentOf,
  extentOfRing,
  FAR_AWAY,
  GREEN,
  HOME,
  IN_HOLE,
  isInTaskbar,
  ON_RING,
  ORANGE,
  openPlainWindow,
  probesFor,
  reservePanels,
  ring,
  spyOnEvents,
} from '../../dev/testing/window-scene.ts';
import { WINE_PROGRAMS, Wine, windowsPath } from '../../dev/testing/wine.ts';
import { startXServer, X_SERVER_PROGRAMS } from '../../dev/testing/x-server.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

const PUPPET = join(PACKAGE_ROOT, '.cache', 'puppet.mjs');
const [WM_CLOSE, WM_LBUTTONUP] = [0x10, 0x202];
const [WS_EX_TOOLWINDOW, WS_EX_APPWINDOW] = [0x80, 0x4_0000];
const SLOW = { timeout: 60_000 };

describeWith([...X_SERVER_PROGRAMS, ...WINE_PROGRAMS, 'xcompmgr', 'xlogo', 'xprop'], 'under Wine', () => {
  let server;
  let wine;
  let blue;
  let look;

  beforeAll(async () => {
    const entryPoints = [join(import.meta.dirname, 'puppet.ts')];
    await build({ entryPoints, outfile: PUPPET, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
    server = await startXServer({ compositor: true });
    look = probesFor(server);
    blue = await openPlainWindow(server, 'blue');
    await reservePanels(server, blue, '0,0,0,40');
    wine = new Wine(server.display);
    wine.setDpi(96);
  });
  afterAll(async () => {
    await server.stop();
    wine.finish();
  });

  async function openRing() {
    const listener = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void listener.close());
    await once(listener, 'listening');
    const output = join(scratchFolder(), 'output');
    const puppet = wine.node([windowsPath(PUPPET), String(listener.address().port)], output);
    const ended = once(puppet, 'exit').then(() => Promise.reject(new Error(readFileSync(output, 'utf8'))));
    const [socket] = await Promise.race([once(listener, 'connection'), ended]);
    const events = { ...spyOnEvents(), state: vi.fn(), swallowing: vi.fn() };
    createInterface(socket)
      .on('error', () => {})
      .on('line', (line) => {
        const [name, ...values] = JSON.parse(line);
        events[name](...values);
      });
    const order = (...words) => socket.write(`${JSON.stringify(words)}\n`);
    const show = (picture, at = HOME) => order('show', { ...picture, rgba: [...picture.rgba] }, at);
    const state = () => events.state.mock.lastCall?.[0];
    await expect.poll(state, SLOW).toBeDefined();
    await look.expectColour(ON_RING, BLUE);
    show(ring());
    await look.expectColour(ON_RING, ORANGE);
    return { events, order, show, state };
  }

  test('the window shows each picture pixel for pixel, blends, moves, stays on top and closes', async () => {
    const { events, order, show, state } = await openRing();
    expect(await extentOf(server, ORANGE)).toEqual(extentOfRing(HOME, 64));
    show(ring(64, [200, 100, 0], 128));
    await expect.poll(() => look.colourAt(ON_RING)).toEqual([100, 50, 127].map((value) => expect.closeTo(value, -0.7)));
    show({ ...ring(64, GREEN), zoom: 2 });
    order('moveTo', { x: 500.4, y: 99.6 });
    await expect.poll(() => extentOf(server, GREEN)).toEqual(extentOfRing({ x: 500, y: 100 }, 128));
    expect(state().screens).toEqual([
      { name: '\\\\.\\DISPLAY1', area: { x: 0, y: 0, width: 1280, height: 760 }, scale: 1 },
    ]);
    order('close');
    await look.expectColour({ x: 500, y: 100 }, BLUE);
    expect(events.lost).not.toHaveBeenCalled();
  });

  test('it never takes the focus, stays out of the taskbar, shows on every workspace, and lets clicks through', async () => {
    const { events, state } = await openRing();
    expect(server.xdotool('getwindowfocus')).toBe(blue);
    const other = await openPlainWindow(server, 'red', '100x100+900+100');
    look.mouse(ON_RING, 'click', 3, 'click', 1);
    await expect
      .poll(() => events.released.mock.calls)
      .toEqual([
        ['right', ON_RING],
        ['left', ON_RING],
      ]);
    expect([server.xdotool('getwindowfocus'), state().isActive]).toEqual([other, false]);
    look.mouse(IN_HOLE, 'click', 1);
    await expect.poll(() => server.xdotool('getwindowfocus')).toBe(blue);
    expect(events.pressed).toHaveBeenCalledTimes(2);

    expect(isInTaskbar(server, look.petId())).toBe(false);
    expect(state().style & (WS_EX_TOOLWINDOW | WS_EX_APPWINDOW)).toBe(WS_EX_TOOLWINDOW);
    server.xdotool('set_desktop', 1);
    onTestFinished(() => void server.xdotool('set_desktop', 0));
    await expect.poll(() => look.colourAt(IN_HOLE)).not.toEqual(BLUE);
    await look.expectColour(ON_RING, ORANGE);
  });

  test('it reports the wheel, in lines downwards', async () => {
    const { events } = await openRing();
    look.mouse(ON_RING, 'click', 5, 'click', 4);
    await expect
      .poll(() => events.scrolled.mock.calls)
      .toEqual([
        [3, ON_RING],
        [-3, ON_RING],
      ]);
  });

  test('it reports a release far away, one that was lost, and being closed by another program', async () => {
    const { events, order, state } = await openRing();
    look.mouse(ON_RING, 'mousedown', 1);
    await expect.poll(() => events.pressed.mock.calls).toHaveLength(1);
    look.mouse(FAR_AWAY);
    await expect.poll(() => state().pointer).toEqual(FAR_AWAY);
    look.mouse(FAR_AWAY, 'mouseup', 1);
    await expect.poll(() => events.released.mock.calls).toEqual([['left', FAR_AWAY]]);

    look.mouse(ON_RING, 'mousedown', 1);
    await expect.poll(() => events.pressed.mock.calls).toHaveLength(2);
    order('swallow', WM_LBUTTONUP);
    await expect.poll(() => events.swallowing.mock.calls).toHaveLength(1);
    look.mouse(ON_RING, 'mouseup', 1);
    await expect.poll(() => events.cancelled.mock.calls).toHaveLength(1);
    expect(events.released).toHaveBeenCalledTimes(1);

    order('post', WM_CLOSE);
    await expect.poll(() => events.lost.mock.calls).toEqual([['another program closed the window']]);
  });

  function startPet(home, output = join(scratchFolder(), 'output')) {
    const run = [windowsPath(join(PACKAGE_ROOT, 'dist', 'twinpet.js')), '--bind', '127.0.0.1', '--udp-port', '0'];
    return wine.node(run, output, { TWINPET_HOME: windowsPath(home) });
  }

  const box = () =>
    server
      .xdotool('getwindowgeometry', look.petId())
      .match(/\d+[,x]\d+/g)
      .join(' ');

  test('the whole pet keeps its size at 150%, is parked by a drag across a restart, and is not started twice', async () => {
    look.mouse(FAR_AWAY);
    wine.setDpi(144);
    const home = scratchFolder();
    await twinpet(home, 'config', 'set', 'stroll.enabled', false);
    await twinpet(home, 'config', 'set', 'follow', false);
    const pet = startPet(home);
    await expect.poll(box, SLOW).toBe('496,378 288x288');
    async function leftoversOfThree() {
      const { rgba } = await server.screenshot();
      const shell = Array.from(new Uint32Array(rgba.buffer), (pixel) => (pixel === 0xff4255f7 ? '#' : ' ')).join('');
      return new Set(shell.match(/#+/g)?.map(({ length }) => length % 3));
    }
    await expect.poll(leftoversOfThree).toEqual(new Set([0]));

    look.mouse({ x: 640, y: 520 }, 'mousedown', 1, 'mousemove', 340, 220, 'mouseup', 1, 'mousemove', 1200, 20);
    await expect.poll(() => statusIn(home)).toMatchObject({ parked: true });
    const output = join(scratchFolder(), 'output');
    expect(await once(startPet(home, output), 'exit')).toEqual([1, null]);
    expect(readFileSync(output, 'utf8')).toContain('A pet already runs in');

    pet.kill('SIGKILL');
    await expect.poll(() => look.colourAt({ x: 340, y: 220 })).toEqual(BLUE);
    startPet(home);
    await expect.poll(box, SLOW).toBe('196,78 288x288');
  });
});
