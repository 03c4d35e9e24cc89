import koffi from 'koffi';
import type { Rect } from '../../base/picture/geometry.ts';
import type { Screen } from '../window.ts';
import type { Connection } from './connection.ts';
import { windowNumbers, windowText } from './properties.ts';
import type { Xid } from './xlib.ts';

const UNSCALED_DPI = 96;

type Monitor = Omit<Screen, 'scale'>;

const MonitorInfo = koffi.struct('MonitorInfo', {
  name: 'ulong',
  primary: 'int',
  automatic: 'int',
  outputCount: 'int',
  x: 'int',
  y: 'int',
  width: 'int',
  height: 'int',
  millimetres: koffi.array('int', 2),
  outputs: 'void *',
});

/** Follows the screens by the root window's events, so that asking for them costs no trip to the server. */
export function followScreens(connection: Connection): () => Screen[] {
  const watched = ['_NET_WORKAREA', '_NET_CURRENT_DESKTOP', 'RESOURCE_MANAGER'].map((name) => connection.atom(name));
  const { root } = connection;

  function read(): Screen[] {
    const [desktop = 0] = windowNumbers(connection, root, '_NET_CURRENT_DESKTOP');
    const [x, y, width, height] = windowNumbers(connection, root, '_NET_WORKAREA').slice(desktop * 4);
    // X11 has one scale for all monitors, which every desktop publishes here.
    const resources = windowText(connection, root, 'RESOURCE_MANAGER');
    const dpi = Number(/^Xft\.dpi:\s*([\d.]+)/m.exec(resources)?.[1]) || UNSCALED_DPI;
    const monitors = listMonitors(connection);
    return (monitors.length > 0 ? monitors : [wholeScreen(connection)]).map(({ name, area }) => ({
      name,
      area: overlap(area, { x, y, width, height }) ?? area,
      scale: dpi / UNSCALED_DPI,
    }));
  }

  let screens = read();
  connection.on('event', (event) => {
    const desktopChanged = event.kind === 'property' && watched.includes(event.atom);
    const monitorsChanged = event.kind === 'arranged' && event.window === root;
    if (!desktopChanged && !monitorsChanged) return;
    const latest = read();
    // A server that has just gone away leaves every size at zero.
    if (latest[0].area.width > 0) screens = latest;
  });
  return () => screens;
}

function overlap(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The server lists the primary one first. None without RandR 1.5. */
function listMonitors(connection: Connection): Monitor[] {
  const { xlib, display, root } = connection;
  const [major, minor, count]: [number][] = [[0], [0], [0]];
  if (!xlib.XRRQueryVersion?.(display, major, minor) || major[0] * 100 + minor[0] < 105) return [];
  const list = xlib.XRRGetMonitors?.(display, root, 1, count);
  if (!list) return [];
  const monitors: (Rect & { name: Xid })[] = count[0] > 0 ? koffi.decode(list, MonitorInfo, count[0]) : [];
  xlib.XFree(list);
  return monitors.map(({ name, x, y, width, height }) => ({
    name: connection.nameOf(name),
    area: { x, y, width, height },
  }));
}

function wholeScreen({ xlib, display, root }: Connection): Monitor {
  const width: [number] = [0];
  const height: [number] = [0];
  xlib.XGetGeometry(display, root, [0], [0], [0], width, height, [0], [0]);
  return { name: '', area: { x: 0, y: 0, width: width[0], height: height[0] } };
}
