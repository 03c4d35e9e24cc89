import koffi, { type LibraryHandle } from 'koffi';
import { cType, declare } from '../../base/c-functions.ts';
import { NoDisplayError } from '../window.ts';

export type Pointer = bigint;
/** The server's number for a window, a pixmap, a colormap or an atom. */
export type Xid = number;

const VisualInfo = koffi.struct('VisualInfo', {
  visual: 'void *',
  visualId: 'ulong',
  screen: 'int',
  depth: 'int',
  visualClass: 'int',
  colourMasks: koffi.array('ulong', 3),
  colormapSize: 'int',
  bitsPerRgb: 'int',
});

const WindowAttributes = koffi.struct('WindowAttributes', {
  backgroundPixmap: 'ulong',
  backgroundPixel: 'ulong',
  borderPixmap: 'ulong',
  borderPixel: 'ulong',
  bitGravity: 'int',
  windowGravity: 'int',
  backingStore: 'int',
  backingPlanes: 'ulong',
  backingPixel: 'ulong',
  saveUnder: 'int',
  eventMask: 'long',
  doNotPropagateMask: 'long',
  overrideRedirect: 'int',
  colormap: 'ulong',
  cursor: 'ulong',
});

const ClientMessage = koffi.struct('ClientMessage', {
  type: 'int',
  serial: 'ulong',
  isSent: 'int',
  display: 'void *',
  window: 'ulong',
  name: 'ulong',
  format: 'int',
  data: koffi.array('long', 5),
});

/** The C types in use, each with the TypeScript type that stands for it. */
const c = {
  void: cType<undefined>('void'),
  int: cType<number>('int'),
  long: cType<number>('long'),
  xid: cType<Xid>('ulong'),
  string: cType<string>('str'),
  pointer: cType<Pointer>('void *'),
  nullable: cType<Pointer | null>('void *'),
  memory: cType<ArrayBufferView>('void *'),
  intOut: cType<[number]>(koffi.out('int *')),
  longOut: cType<[number]>(koffi.out('ulong *')),
  pointerOut: cType<[Pointer | null]>(koffi.out('void **')),
  visualOut: cType<{ visual?: Pointer }>(koffi.out(koffi.pointer(VisualInfo))),
  message: cType<Record<'type' | 'window' | 'name' | 'format', number> & { data: number[] }>(
    koffi.pointer(ClientMessage),
  ),
  attributes: cType<Partial<Record<'borderPixel' | 'eventMask' | 'overrideRedirect' | 'colormap', number>>>(
    koffi.pointer(WindowAttributes),
  ),
};

function bind(x11: LibraryHandle, xext: LibraryHandle) {
  const { int, long, xid, string, pointer, nullable, memory, intOut, longOut, pointerOut } = c;
  const display = pointer;
  return {
    ...declare(x11, {
      XOpenDisplay: [nullable, string],
      XCloseDisplay: [int, display],
      XConnectionNumber: [int, display],
      XDefaultScreen: [int, display],
      XDefaultRootWindow: [xid, display],
      XSetErrorHandler: [nullable, pointer],
      XSetIOErrorHandler: [nullable, pointer],
      XFree: [int, pointer],

      XSelectInput: [int, display, xid, long],
      XFlush: [int, display],
      XPending: [int, display],
      XNextEvent: [int, display, memory],
      XSendEvent: [int, display, xid, int, long, c.message],
      XQueryPointer: [int, display, xid, memory, memory, memory, memory, memory, memory, memory],
      XGetGeometry: [int, display, xid, longOut, intOut, intOut, intOut, intOut, intOut, intOut],

      XInternAtom: [xid, display, string, int],
      XGetAtomName: [nullable, display, xid],
      XGetSelectionOwner: [xid, display, xid],
      XGetWindowProperty: [int, display, xid, xid, long, long, int, xid, longOut, intOut, longOut, longOut, pointerOut],
      XChangeProperty: [int, display, xid, xid, xid, int, int, memory, int],

      XMatchVisualInfo: [int, display, int, int, int, c.visualOut],
      XCreateColormap: [xid, display, xid, pointer, int],
      XCreateWindow: [xid, display, xid, int, int, int, int, int, int, int, pointer, long, c.attributes],
      XMapRaised: [int, display, xid],
      XRaiseWindow: [int, display, xid],
      XMoveWindow: [int, display, xid, int, int],
      XResizeWindow: [int, display, xid, int, int],

      XCreateGC: [pointer, display, xid, long, nullable],
      XFreeGC: [int, display, pointer],
      XCreateImage: [pointer, display, pointer, int, int, int, memory, int, int, int, int],
      XPutImage: [int, display, xid, pointer, pointer, int, int, int, int, int, int],
      XCreatePixmap: [xid, display, xid, int, int, int],
      XFreePixmap: [int, display, xid],
      XSetWindowBackgroundPixmap: [int, display, xid, xid],
      XClearWindow: [int, display, xid],
    }),
    ...declare(xext, {
      XShapeQueryExtension: [int, display, intOut, intOut],
      XShapeCombineMask: [c.void, display, xid, int, int, int, xid, int],
      XShapeCombineRectangles: [c.void, display, xid, int, int, int, memory, int, int, int],
    }),
    ...ifPresent(() =>
      declare(koffi.load('libXrandr.so.2'), {
        XRRQueryVersion: [int, display, intOut, intOut],
        XRRGetMonitors: [nullable, display, xid, int, intOut],
      }),
    ),
    // New in libX11 1.7.
    ...ifPresent(() => declare(x11, { XSetIOErrorExitHandler: [c.void, display, pointer, nullable] })),
  };
}

export type Xlib = ReturnType<typeof bind>;

let xlib: Xlib | undefined;

export function loadXlib(): Xlib {
  xlib ??= bind(load('libX11.so.6'), load('libXext.so.6'));
  return xlib;
}

function load(name: string): LibraryHandle {
  try {
    return koffi.load(name);
  } catch (cause) {
    throw new NoDisplayError(`${name} could not be loaded`, { cause });
  }
}

function ifPresent<Functions>(find: () => Functions): Partial<Functions> {
  try {
    return find();
  } catch {
    return {};
  }
}
