// What the tests of every kind of window draw, and how they look at it.
import { expect, type Mock, vi } from 'vitest';
import type { Point } from '../../base/picture/geometry.ts';
import type { Picture } from '../../base/picture/picture.ts';
import type { WindowEvents } from '../../window/window.ts';
import type { XServer } from './x-server.ts';

export const ORANGE = [255, 128, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];

/** The pet's place, over a blue window, and three points on it. */
export const HOME = { x: 300, y: 200 };
export const ON_RING = { x: 301, y: 201 };
export const IN_HOLE = { x: 332, y: 232 };
export const FAR_AWAY = { x: 1000, y: 700 };

/** A square with a square hole of half its width. */
export function ring(size = 64, colour = ORANGE, alpha = 255): Picture {
  const rgba = new Uint8Array(size * size * 4);
  const inMiddle = (position: number) => position >= size / 4 && position < (size * 3) / 4;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) rgba.set([...colour, inMiddle(x) && inMiddle(y) ? 0 : alpha], (y * size + x) * 4);
  }
  return { width: size, height: size, rgba };
}

export function spyOnEvents(): Record<keyof WindowEvents, Mock> {
  return { pressed: vi.fn(), released: vi.fn(), scrolled: vi.fn(), cancelled: vi.fn(), lost: vi.fn() };
}

export async function openPlainWindow(server: XServer, colour: string, geometry = '800x600+0+0'): Promise<string> {
  server.launch('xlogo', '-title', colour, '-bg', colour, '-fg', colour, '-geometry', geometry);
  await vi.waitFor(() => expect(server.xdotool('getwindowfocus', 'getwindowname')).toBe(colour), 15_000);
  return server.xdotool('getwindowfocus');
}

/** `panels` gives the widths at the left, right, top and bottom of the screen. */
export async function reservePanels(server: XServer, window: string, panels: string): Promise<void> {
  server.run('xprop', '-id', window, '-f', '_NET_WM_STRUT', '32c', '-set', '_NET_WM_STRUT', panels);
  const [left, , top] = panels.split(',');
  await vi.waitFor(() => expect(server.run('xprop', '-root', '_NET_WORKAREA')).toContain(`= ${left}, ${top},`), 15_000);
}

/** The corners of the smallest rectangle around a colour, and how many pixels have it. */
export async function extentOf(server: XServer, [red, green, blue]: number[]) {
  const { width, rgba } = await server.screenshot();
  const points: Point[] = [];
  for (let pixel = 0; pixel < rgba.length / 4; pixel++) {
    const matches = rgba[pixel * 4] === red && rgba[pixel * 4 + 1] === green && rgba[pixel * 4 + 2] === blue;
    if (matches) points.push({ x: pixel % width, y: Math.floor(pixel / width) });
  }
  return { first: points[0], last: points.at(-1), pixels: points.length };
}

export function extentOfRing({ x, y }: Point, size: number) {
  return { first: { x, y }, last: { x: x + size - 1, y: y + size - 1 }, pixels: (size * size * 3) / 4 };
}

/** Ways to look at a desktop, and to use it. */
export function probesFor(server: XServer) {
  function colourAt(at: Point): number[] {
    const pixel = server.pixelAt(at);
    return [pixel >> 16, (pixel >> 8) & 0xff, pixel & 0xff];
  }
  return {
    colourAt,
    expectColour: (at: Point, colour: number[]) => vi.waitFor(() => expect(colourAt(at)).toEqual(colour), 15_000),
    mouse: ({ x, y }: Point, ...actions: (string | number)[]) => server.xdotool('mousemove', x, y, ...actions),
    petId: () => server.xdotool('search', '--onlyvisible', '--name', '^Twinpet$'),
  };
}

/** Whether a taskbar would have a button for the window, by the rules of EWMH. */
export function isInTaskbar(server: XServer, window: string): boolean {
  const isListed = server.run('xprop', '-root', '_NET_CLIENT_LIST').includes(`0x${Number(window).toString(16)}`);
  return isListed && !server.run('xprop', '-id', window, '_NET_WM_STATE').includes('SKIP_TASKBAR');
}

export function setDpi(server: XServer, dpi: number): void {
  server.run('xprop', '-root', '-f', 'RESOURCE_MANAGER', '8s', '-set', 'RESOURCE_MANAGER', `Xft.dpi:\t${dpi}\n`);
}

/** Splits the screen into a primary monitor, LEFT, and a lower one, RIGHT. */
export function plugInSecondMonitor(server: XServer): void {
  server.run('xrandr', '--setmonitor', 'RIGHT', '480/100x600/100+800+0', 'none');
  if (!server.run('xrandr', '--listmonitors').includes('LEFT'))
    server.run('xrandr', '--setmonitor', '*LEFT', '800/100x800/100+0+0', 'screen');
}
