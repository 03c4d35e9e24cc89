// Other programs' windows, by the Extended Window Manager Hints.
import type { OtherWindow } from '../../base/other-window.ts';
import { NoDisplayError } from '../window.ts';
import { Connection } from '../x11/connection.ts';
import { windowNumbers, windowText } from '../x11/properties.ts';
import type { Xid } from '../x11/xlib.ts';

const CLIENT_MESSAGE = 33;
const TO_WINDOW_MANAGER = (1 << 19) | (1 << 20);
/** A request from a pager is the user's own wish, so no window manager takes it for a theft of the focus. */
const FROM_PAGER = 2;
/** Any other display is on another computer, whose process ids mean nothing here. */
const LOCAL_DISPLAY = /^:\d+(\.\d+)?$/;

/** A window may close at any moment, which fails the connection. So this is never the pet's own. */
function connected<Result>(display: string, use: (connection: Connection) => Result): Result {
  const connection = new Connection(display);
  try {
    return use(connection);
  } finally {
    connection.close();
  }
}

function request(connection: Connection, window: Xid, name: string, value: number): void {
  const event = { type: CLIENT_MESSAGE, window, name: connection.atom(name), format: 32, data: [value, 0, 0, 0, 0] };
  connection.xlib.XSendEvent(connection.display, connection.root, 0, TO_WINDOW_MANAGER, event);
}

function raise(connection: Connection, window: Xid): void {
  const [desktop] = windowNumbers(connection, window, '_NET_WM_DESKTOP');
  const [desktops] = windowNumbers(connection, connection.root, '_NET_NUMBER_OF_DESKTOPS');
  // Some window managers would fetch the window from its workspace. One that is on all has a number out of range.
  if (desktop >= 0 && desktop < desktops) request(connection, connection.root, '_NET_CURRENT_DESKTOP', desktop);
  request(connection, window, '_NET_ACTIVE_WINDOW', FROM_PAGER);
}

function listOn(connection: Connection, display: string): OtherWindow[] {
  const { root } = connection;
  const [active] = windowNumbers(connection, root, '_NET_ACTIVE_WINDOW');
  const stacked = windowNumbers(connection, root, '_NET_CLIENT_LIST_STACKING').reverse();
  const normal = connection.atom('_NET_WM_WINDOW_TYPE_NORMAL');
  return [...new Set([...stacked, ...windowNumbers(connection, root, '_NET_CLIENT_LIST')])]
    .filter((window) => (windowNumbers(connection, window, '_NET_WM_WINDOW_TYPE')[0] ?? normal) === normal)
    .map((window) => ({
      id: String(window),
      pid: windowNumbers(connection, window, '_NET_WM_PID')[0],
      title: windowText(connection, window, '_NET_WM_NAME') || windowText(connection, window, 'WM_NAME'),
      hasKeyboard: window === active,
      raise: async () => connected(display, (fresh) => raise(fresh, window)),
    }));
}

export function listWindows(display = ''): OtherWindow[] {
  try {
    return LOCAL_DISPLAY.test(display) ? connected(display, (connection) => listOn(connection, display)) : [];
  } catch (error) {
    if (error instanceof NoDisplayError) return [];
    throw error;
  }
}
