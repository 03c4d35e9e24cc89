import type { Connection } from './connection.ts';
import type { Xid } from './xlib.ts';

const SETTLE_MS = 50;

/**
 * Raises the window again after ordinary windows have been rearranged. It never answers a window that, like itself,
 * bypasses the window manager: menus and screen lockers should cover it, and two such windows would take turns for ever.
 */
export function keepOnTop(connection: Connection, window: Xid): void {
  const { xlib, display } = connection;
  // Some window managers mark their own frames override-redirect. This list gives those away.
  const stackingOrder = connection.atom('_NET_CLIENT_LIST_STACKING');
  let pendingRaise: NodeJS.Timeout | undefined;

  function raise(): void {
    pendingRaise = undefined;
    connection.send(() => xlib.XRaiseWindow(display, window));
  }

  connection.on('event', (event) => {
    const ordinaryWindowMoved = event.kind === 'arranged' && !event.overrideRedirect;
    const orderChanged = event.kind === 'property' && event.atom === stackingOrder;
    if (ordinaryWindowMoved || orderChanged) pendingRaise ??= setTimeout(raise, SETTLE_MS);
  });
  connection.on('closing', () => clearTimeout(pendingRaise));
}
