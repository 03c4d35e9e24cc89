import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { describeWith } from '../testing/needs.ts';
import { startXServer, X_SERVER_PROGRAMS, type XServer } from '../testing/x-server.ts';
import { openWindow } from './open-window.ts';
import { openWebviewWindow } from './webview/webview-window.ts';
import { NoDisplayError, type PetWindow, type Picture, type Point, type WindowEvents } from './window.ts';

type Backend = 'x11' | 'webview';

const PROGRAMS = [...X_SERVER_PROGRAMS, 'xcompmgr', 'xlogo', 'xprop'];
const ORANGE = [255, 128, 0];
const GREEN = [0, 255, 0];
const BLUE = [0, 0, 255];

/** The pet's place, over a blue window, and three points on it. */
const HOME = { x: 300, y: 200 };
const ON_RING = { x: 301, y: 201 };
const IN_HOLE = { x: 332, y: 232 };
const FAR_AWAY = { x: 1000, y: 700 };

let bundle: string;

beforeAll(async () => {
  const cache = fileURLToPath(new URL('../../.cache', import.meta.url));
  mkdirSync(cache, { recursive: true });
  bundle = mkdtempSync(join(cache, 'window-'));
  await build({
    absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
    entryPoints: { 'open-window': 'open-window.ts', 'webview-child': 'webview/child.ts' },
    outdir: bundle,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
});
afterAll(() => rmSync(bundle, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

/** A square with a square hole of half its width. */
function ring(size = 64, colour = ORANGE, alpha = 255): Picture {
  const rgba = new Uint8Array(size * size * 4);
  const inMiddle = (position: number) => position >= size / 4 && position < (size * 3) / 4;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) rgba.set([...colour, inMiddle(x) && inMiddle(y) ? 0 : alpha], (y * size + x) * 4);
  }
  return { width: size, height: size, rgba };
}

function open(backend: Backend, events: WindowEvents): Promise<PetWindow> {
  vi.stubEnv('TWINPET_WINDOW', backend);
  return backend === 'x11' ? openWindow(events) : openWebviewWindow(events, join(bundle, 'webview-child.js'));
}

function spyOnEvents() {
  return { pressed: vi.fn(), released: vi.fn(), lost: vi.fn() };
}

/** A desktop with one blue window, which has the focus, and a pet's window that shows nothing yet. */
async function startDesktop(backend: Backend, { compositor = true, panels = '0,0,0,0' } = {}) {
  const server = await startXServer({ compositor });
  onTestFinished(() => server.stop());
  vi.stubEnv('DISPLAY', server.display);
  const blue = await openPlainWindow(server, 'blue');
  await reservePanels(server, blue, panels);
  const events = spyOnEvents();
  const window = await open(backend, events);
  onTestFinished(() => window.close());

  async function colourAt({ x, y }: Point): Promise<number[]> {
    const { width, rgba } = await server.screenshot();
    return [...rgba.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  }

  return {
    server,
    blue,
    events,
    window,
    colourAt,
    expectColour: (at: Point, colour: number[]) =>
      vi.waitFor(async () => expect(await colourAt(at)).toEqual(colour), 15_000),
    mouse: ({ x, y }: Point, ...actions: (string | number)[]) => server.xdotool('mousemove', x, y, ...actions),
    petId: () => server.xdotool('search', '--onlyvisible', '--name', '^Twinpet$'),
  };
}

async function startWithPet(backend: Backend, options?: { compositor: boolean }) {
  const desktop = await startDesktop(backend, options);
  desktop.window.moveTo(HOME);
  desktop.window.show(ring());
  await desktop.expectColour(ON_RING, ORANGE);
  return desktop;
}

async function openPlainWindow(server: XServer, colour: string, geometry = '800x600+0+0'): Promise<string> {
  server.launch('xlogo', '-title', colour, '-bg', colour, '-fg', colour, '-geometry', geometry);
  await expect.poll(() => server.xdotool('getwindowfocus', 'getwindowname')).toBe(colour);
  return server.xdotool('getwindowfocus');
}

/** `panels` gives the widths at the left, right, top and bottom of the screen. */
async function reservePanels(server: XServer, window: string, panels: string): Promise<void> {
  server.run('xprop', '-id', window, '-f', '_NET_WM_STRUT', '32c', '-set', '_NET_WM_STRUT', panels);
  const [left, , top] = panels.split(',');
  await expect.poll(() => server.run('xprop', '-root', '_NET_WORKAREA')).toContain(`= ${left}, ${top},`);
}

/** The corners of the smallest rectangle around a colour, and how many pixels have it. */
async function extentOf(server: XServer, [red, green, blue]: number[]) {
  const { width, rgba } = await server.screenshot();
  const points: Point[] = [];
  for (let pixel = 0; pixel < rgba.length / 4; pixel++) {
    const matches = rgba[pixel * 4] === red && rgba[pixel * 4 + 1] === green && rgba[pixel * 4 + 2] === blue;
    if (matches) points.push({ x: pixel % width, y: Math.floor(pixel / width) });
  }
  return { first: points[0], last: points.at(-1), pixels: points.length };
}

function extentOfRing({ x, y }: Point, size: number) {
  return { first: { x, y }, last: { x: x + size - 1, y: y + size - 1 }, pixels: (size * size * 3) / 4 };
}

function isRunning(pid: number): boolean {
  try {
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'));
  } catch {
    return false;
  }
}

function behavesAsAPetWindow(backend: Backend): void {
  test('stays hidden until the first picture, then shows it pixel for pixel', async () => {
    const { server, window, expectColour, petId } = await startDesktop(backend);
    window.moveTo(HOME);
    expect(petId).toThrow();
    window.show(ring());
    await expect.poll(() => extentOf(server, ORANGE)).toEqual(extentOfRing(HOME, 64));
    await expectColour(IN_HOLE, BLUE);
  });

  test('blends a translucent picture with what is behind it', async () => {
    const { window, colourAt } = await startWithPet(backend);
    window.show(ring(64, [200, 100, 0], 128));
    const roughly = (value: number) => expect.closeTo(value, -0.7);
    await expect.poll(() => colourAt(ON_RING)).toEqual([100, 50, 127].map(roughly));
  });

  test('moves, even partly off the screen', async () => {
    const { server, window, expectColour } = await startWithPet(backend);
    window.moveTo({ x: 500.4, y: 99.6 });
    await expect.poll(() => extentOf(server, ORANGE)).toEqual(extentOfRing({ x: 500, y: 100 }, 64));
    await expectColour(ON_RING, BLUE);
    window.moveTo({ x: -20, y: 100 });
    await expect.poll(() => extentOf(server, ORANGE)).toMatchObject({ last: { x: 43, y: 163 } });
  });

  test('takes the size of each picture and leaves nothing of the last', async () => {
    const { server, window, petId } = await startWithPet(backend);
    for (const size of [256, 32]) {
      window.show(ring(size, GREEN));
      await expect.poll(() => extentOf(server, GREEN)).toEqual(extentOfRing(HOME, size));
      await expect.poll(() => server.xdotool('getwindowgeometry', petId())).toContain(`Geometry: ${size}x${size}`);
    }
    expect((await extentOf(server, ORANGE)).pixels).toBe(0);
  });

  test('ends a burst of pictures and moves on the last of each', async () => {
    const { server, window } = await startWithPet(backend);
    for (let step = 0; step <= 100; step++) {
      window.show(ring(192, step < 100 ? ORANGE : GREEN));
      window.moveTo({ x: step, y: step });
    }
    await expect.poll(() => extentOf(server, GREEN)).toEqual(extentOfRing({ x: 100, y: 100 }, 192));
  });

  test('stays above windows that are opened or raised later', async () => {
    const { server, blue, expectColour } = await startWithPet(backend);
    await openPlainWindow(server, 'green');
    await expectColour(IN_HOLE, GREEN);
    await expectColour(ON_RING, ORANGE);
    server.xdotool('windowactivate', blue);
    await expectColour(IN_HOLE, BLUE);
    await expectColour(ON_RING, ORANGE);
  });

  test('appears without taking the focus', async () => {
    const { server, blue } = await startWithPet(backend);
    expect(server.xdotool('getwindowfocus')).toBe(blue);
  });

  test('follows the pointer', async () => {
    const { window, mouse } = await startWithPet(backend);
    for (const at of [FAR_AWAY, ON_RING]) {
      mouse(at);
      await expect.poll(() => window.pointer()).toEqual(at);
    }
  });

  test('knows the work area as soon as it is open', async () => {
    const { window } = await startDesktop(backend, { panels: '50,0,0,40' });
    expect(window.workArea()).toEqual({ x: 50, y: 0, width: 1230, height: 760 });
  });

  test('reports the left and right buttons on visible pixels only', async () => {
    const { events, mouse } = await startWithPet(backend);
    mouse(IN_HOLE, 'click', 1);
    mouse(ON_RING, 'click', 2, 'click', 4, 'click', 3, 'click', 1);
    const clicks = [
      ['right', ON_RING],
      ['left', ON_RING],
    ];
    await expect.poll(() => events.released.mock.calls).toEqual(clicks);
    expect(events.pressed.mock.calls).toEqual(clicks);
  });

  test('reports a release outside the window, after a drag', async () => {
    const { window, events, mouse, expectColour } = await startWithPet(backend);
    mouse(ON_RING, 'mousedown', 1);
    await expect.poll(() => events.pressed.mock.calls).toEqual([['left', ON_RING]]);
    window.moveTo({ x: 100, y: 100 });
    await expectColour({ x: 100, y: 100 }, ORANGE);
    mouse(FAR_AWAY);
    await expect.poll(() => window.pointer()).toEqual(FAR_AWAY);
    mouse(FAR_AWAY, 'mouseup', 1);
    await expect.poll(() => events.released.mock.calls).toEqual([['left', FAR_AWAY]]);
  });

  test('goes away when closed, and does not call that a loss', async () => {
    const { window, events, expectColour } = await startWithPet(backend);
    window.close();
    window.show(ring());
    await expectColour(ON_RING, BLUE);
    expect(events.lost).not.toHaveBeenCalled();
  });

  test('outlives the X server', async () => {
    const { server, window, events } = await startWithPet(backend);
    await server.stop();
    const useEverything = () => [window.show(ring(32)), window.moveTo(HOME), window.pointer(), window.workArea()];
    useEverything();
    await expect.poll(() => events.lost.mock.calls).toEqual([[expect.stringMatching(/went away|webview ended/)]]);
    expect(useEverything()).toEqual([undefined, undefined, undefined, { x: 0, y: 0, width: 1280, height: 800 }]);
  });

  test.each([
    [undefined, /^DISPLAY is not set$/],
    ['nonsense', /could not (be opened|open a window)/],
  ])('says why it cannot open when DISPLAY is %s', async (display, reason) => {
    vi.stubEnv('DISPLAY', display);
    const opening = open(backend, spyOnEvents());
    await expect(opening).rejects.toThrow(NoDisplayError);
    await expect(opening).rejects.toThrow(reason);
  });
}

describeWith(PROGRAMS, 'the X11 window', () => {
  behavesAsAPetWindow('x11');

  test('is transparent without a compositor, and follows a changing outline', async () => {
    const { server, window, expectColour } = await startWithPet('x11', { compositor: false });
    await expectColour(IN_HOLE, BLUE);
    window.show(ring(64, ORANGE, 0));
    await expectColour(ON_RING, BLUE);
    window.show(ring(64, GREEN));
    await expect.poll(() => extentOf(server, GREEN)).toEqual(extentOfRing(HOME, 64));
  });

  test('blends once a compositor starts, and is still transparent after it stops', async () => {
    const { server, window, colourAt } = await startWithPet('x11', { compositor: false });
    const showAndLook = (at: Point) => {
      window.show(ring(64, GREEN, 51));
      return colourAt(at);
    };
    const compositor = server.launch('xcompmgr');
    await expect.poll(() => showAndLook(ON_RING)).toEqual([0, 51, 204]);
    compositor.kill();
    await expect.poll(() => showAndLook(ON_RING)).toEqual([0, 51, 0]);
    await expect.poll(() => showAndLook(IN_HOLE)).toEqual(BLUE);
  });

  test('lets clicks through from the first transparent pixel, and never takes the focus', async () => {
    const { server, blue, events, mouse } = await startWithPet('x11');
    const green = await openPlainWindow(server, 'green', '100x100+900+100');
    const lastOfRing = { x: HOME.x + 15, y: IN_HOLE.y };
    mouse(lastOfRing, 'click', 1);
    await expect.poll(() => events.released.mock.calls).toEqual([['left', lastOfRing]]);
    expect(server.xdotool('getwindowfocus')).toBe(green);
    mouse({ ...lastOfRing, x: lastOfRing.x + 1 }, 'click', 1);
    await expect.poll(() => server.xdotool('getwindowfocus')).toBe(blue);
  });

  test('comes back to the top when an ordinary window is put above it', async () => {
    const { server, expectColour } = await startWithPet('x11', { compositor: false });
    await server.stopWindowManager();
    server.launch('xlogo', '-bg', 'green', '-fg', 'green', '-geometry', '800x600+0+0');
    await expectColour(IN_HOLE, GREEN);
    await expectColour(ON_RING, ORANGE);
  });

  test('does not fight another window that bypasses the window manager', async () => {
    const { server, expectColour, colourAt } = await startWithPet('x11');
    const menu = ['-xrm', '*overrideRedirect: true'];
    server.launch('xlogo', ...menu, '-bg', 'green', '-fg', 'green', '-geometry', '800x600+0+0');
    await expectColour(ON_RING, GREEN);
    for (let look = 0; look < 50; look++) expect(await colourAt(ON_RING)).toEqual(GREEN);
  });

  test('follows the work area, and takes the whole screen when none is published', async () => {
    const { server, blue, window } = await startWithPet('x11');
    await reservePanels(server, blue, '0,10,30,0');
    await expect.poll(() => window.workArea()).toEqual({ x: 0, y: 30, width: 1270, height: 770 });
    server.run('xprop', '-root', '-remove', '_NET_WORKAREA');
    await expect.poll(() => window.workArea()).toEqual({ x: 0, y: 0, width: 1280, height: 800 });
  });

  test('has a class for compositor rules to match', async () => {
    const { server, petId } = await startWithPet('x11');
    expect(server.run('xprop', '-id', petId(), 'WM_CLASS')).toContain('"twinpet", "Twinpet"');
  });

  test.each([
    ['windowkill', 'the X server went away'],
    ['windowclose', 'another program destroyed the window'],
  ])('is lost, while idle, after xdotool %s', async (command, reason) => {
    const { server, events, petId } = await startWithPet('x11');
    server.xdotool(command, petId());
    await expect.poll(() => events.lost.mock.calls).toEqual([[reason]]);
  });
});

describeWith(PROGRAMS, 'the webview window', () => {
  behavesAsAPetWindow('webview');

  test('keeps to one unit, with crisp pixels, on a display scaled by two', async () => {
    vi.stubEnv('GDK_SCALE', '2');
    const { server, window, events, mouse } = await startDesktop('webview');
    window.moveTo({ x: 100, y: 50 });
    window.show(ring());
    await expect.poll(() => extentOf(server, ORANGE)).toEqual(extentOfRing({ x: 200, y: 100 }, 128));
    expect(window.workArea()).toEqual({ x: 0, y: 0, width: 640, height: 400 });
    mouse({ x: 320, y: 220 }, 'click', 1);
    await expect.poll(() => events.pressed.mock.calls).toEqual([['left', { x: 160, y: 110 }]]);
    await expect.poll(() => window.pointer()).toEqual({ x: 160, y: 110 });
  });

  test('is lost when its process is killed', async () => {
    const { server, events, petId } = await startWithPet('webview');
    process.kill(Number(server.xdotool('getwindowpid', petId())), 'SIGKILL');
    await expect.poll(() => events.lost.mock.calls).toEqual([['the webview ended (SIGKILL)']]);
  });

  test('is lost when the user closes it', async () => {
    const { server, events, petId } = await startWithPet('webview');
    server.xdotool('windowactivate', '--sync', petId(), 'key', 'alt+F4');
    await expect.poll(() => events.lost.mock.calls).toEqual([['the window was closed']]);
  });

  test('is found beside the bundled program, and ends when that is killed', async () => {
    const server = await startXServer();
    onTestFinished(() => server.stop());
    vi.stubEnv('TWINPET_WINDOW', 'webview');
    const script = `const { openWindow } = await import(process.argv[1]);
      (await openWindow({ lost() {} })).show({ width: 1, height: 1, rgba: new Uint8Array(4) });`;
    const program = spawn(process.execPath, ['--input-type=module', '-e', script, join(bundle, 'open-window.js')], {
      env: { ...process.env, DISPLAY: server.display },
    });
    onTestFinished(() => void program.kill());
    const findChild = () => Number(server.xdotool('search', '--onlyvisible', '--name', '^Twinpet$', 'getwindowpid'));
    const child = await vi.waitFor(findChild, 30_000);
    expect(isRunning(child)).toBe(true);
    program.kill('SIGKILL');
    await expect.poll(() => isRunning(child)).toBe(false);
  });
});

test('an unknown TWINPET_WINDOW is refused', async () => {
  vi.stubEnv('TWINPET_WINDOW', 'wayland');
  await expect(openWindow(spyOnEvents())).rejects.toThrow('TWINPET_WINDOW must be "x11" or "webview", not "wayland"');
});
