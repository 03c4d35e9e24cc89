import koffi from 'koffi';
import type { Window } from 'webview-napi';
import type { Point } from '../window.ts';
import { cType, declare } from '../x11/c-functions.ts';

/** `topLeft` is in CSS pixels, and `scale` turns those into the display's. */
export type Mover = (topLeft: Point, scale: number) => void;

const int = cType<number>('int');
const pointer = cType<bigint>('void *');

/**
 * In webview-napi 2.2.0, `setOuterPosition` does nothing except on X11.
 * Elsewhere the system is asked directly, for which a window's `id` is its native handle.
 */
export function moverFor(window: Window): Mover {
  if (process.platform === 'darwin') return cocoaMover(window.id);
  if (process.platform === 'win32') return win32Mover(window.id);
  return ({ x, y }, scale) => window.setOuterPosition(Math.round(x * scale), Math.round(y * scale));
}

function cocoaMover(nsWindow: bigint): Mover {
  const nsPoint = cType<Point>(koffi.struct({ x: 'double', y: 'double' }));
  const displayId = cType<number>('uint32_t');
  const objc = declare(koffi.load('/usr/lib/libobjc.A.dylib'), {
    sel_registerName: [pointer, cType<string>('str')],
    objc_msgSend: [cType<undefined>('void'), pointer, pointer, nsPoint],
  });
  const graphics = declare(koffi.load('/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics'), {
    CGMainDisplayID: [displayId],
    CGDisplayPixelsHigh: [cType<number>('size_t'), displayId],
  });
  const setTopLeft = objc.sel_registerName('setFrameTopLeftPoint:');
  return ({ x, y }) => {
    // Cocoa's points are CSS pixels already, but it counts upwards from the bottom of the main display.
    const mainHeight = graphics.CGDisplayPixelsHigh(graphics.CGMainDisplayID());
    objc.objc_msgSend(nsWindow, setTopLeft, { x: Math.round(x), y: mainHeight - Math.round(y) });
  };
}

function win32Mover(hwnd: bigint): Mover {
  const [NO_SIZE, NO_Z_ORDER, NO_ACTIVATE] = [0x1, 0x4, 0x10];
  const { SetWindowPos } = declare(koffi.load('user32.dll'), {
    SetWindowPos: [int, pointer, cType<null>('void *'), int, int, int, int, int],
  });
  return ({ x, y }, scale) => {
    SetWindowPos(hwnd, null, Math.round(x * scale), Math.round(y * scale), 0, 0, NO_SIZE | NO_Z_ORDER | NO_ACTIVATE);
  };
}
