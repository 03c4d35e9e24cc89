import { NoDisplayError } from '../window.ts';
import type { Connection } from './connection.ts';
import { EventMask } from './events.ts';
import type { Pointer, Xid } from './xlib.ts';

export const DEPTH = 32;

const TRUE_COLOR = 4;
const INPUT_OUTPUT = 1;
const Attribute = { borderPixel: 1 << 3, overrideRedirect: 1 << 9, eventMask: 1 << 11, colormap: 1 << 13 };
const Atom = { string: 31, wmName: 39, wmClass: 67 };

export interface OverlayWindow {
  id: Xid;
  visual: Pointer;
}

/** A hidden window with an alpha channel. It bypasses the window manager, so it gets no frame and never the focus. */
export function createWindow(connection: Connection): OverlayWindow {
  const { xlib, display, root } = connection;
  if (!xlib.XShapeQueryExtension(display, [0], [0])) throw new NoDisplayError('the X server has no SHAPE extension');
  const visual = findAlphaVisual(connection);

  // A window deeper than its parent can inherit neither the border nor the colormap.
  const given = Attribute.borderPixel | Attribute.colormap | Attribute.overrideRedirect | Attribute.eventMask;
  const id = xlib.XCreateWindow(display, root, 0, 0, 1, 1, 0, DEPTH, INPUT_OUTPUT, visual, given, {
    borderPixel: 0,
    colormap: xlib.XCreateColormap(display, root, visual, 0),
    overrideRedirect: 1,
    eventMask: EventMask.buttonPress | EventMask.buttonRelease,
  });
  setText(connection, id, Atom.wmName, 'Twinpet');
  setText(connection, id, Atom.wmClass, 'twinpet\0Twinpet\0');
  return { id, visual };
}

function findAlphaVisual({ xlib, display }: Connection): Pointer {
  const match: { visual?: Pointer } = {};
  const found = xlib.XMatchVisualInfo(display, xlib.XDefaultScreen(display), DEPTH, TRUE_COLOR, match);
  if (!found || !match.visual) throw new NoDisplayError('the X server has no 32-bit visual');
  return match.visual;
}

function setText({ xlib, display }: Connection, window: Xid, property: Xid, text: string): void {
  const bytes = Buffer.from(text, 'latin1');
  xlib.XChangeProperty(display, window, property, Atom.string, 8, 0, bytes, bytes.length);
}
