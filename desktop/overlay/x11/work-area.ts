import koffi from 'koffi';
import type { Rect } from '../window.ts';
import type { Connection } from './connection.ts';
import type { Pointer, Xid } from './xlib.ts';

const CARDINAL: Xid = 6;
const MOST_NUMBERS = 1024;

/** Follows the work area by the root window's events, so that asking for it costs no trip to the server. */
export function followWorkArea(connection: Connection): () => Rect {
  const workAreas = connection.atom('_NET_WORKAREA');
  const currentDesktop = connection.atom('_NET_CURRENT_DESKTOP');

  function read(): Rect {
    const [desktop = 0] = rootNumbers(connection, currentDesktop);
    const [x, y, width, height] = rootNumbers(connection, workAreas).slice(desktop * 4);
    return width > 0 && height > 0 ? { x, y, width, height } : wholeScreen(connection);
  }

  let area = read();
  connection.on('event', (event) => {
    const panelsChanged = event.kind === 'property' && (event.atom === workAreas || event.atom === currentDesktop);
    const screenChanged = event.kind === 'arranged' && event.window === connection.root;
    if (!panelsChanged && !screenChanged) return;
    const latest = read();
    // A server that has just gone away leaves every size at zero.
    if (latest.width > 0) area = latest;
  });
  return () => area;
}

function rootNumbers({ xlib, display, root }: Connection, property: Xid): number[] {
  const count: [number] = [0];
  const data: [Pointer | null] = [null];
  const bits: [number] = [0];
  xlib.XGetWindowProperty(display, root, property, 0, MOST_NUMBERS, 0, CARDINAL, [0], bits, count, [0], data);
  if (!data[0]) return [];
  // Xlib widens 32-bit items to longs.
  const numbers: Iterable<number | bigint> = bits[0] === 32 && count[0] ? koffi.decode(data[0], 'long', count[0]) : [];
  xlib.XFree(data[0]);
  return Array.from(numbers, Number);
}

function wholeScreen({ xlib, display, root }: Connection): Rect {
  const width: [number] = [0];
  const height: [number] = [0];
  xlib.XGetGeometry(display, root, [0], [0], [0], width, height, [0], [0]);
  return { x: 0, y: 0, width: width[0], height: height[0] };
}
