import koffi from 'koffi';
import type { Pointer, Xlib } from './xlib.ts';

const ErrorEvent = koffi.struct('ErrorEvent', {
  type: 'int',
  display: 'void *',
  resource: 'ulong',
  serial: 'ulong',
  error: 'uchar',
  request: 'uchar',
});

/** Xlib has one set of handlers for the whole process, so they look up whose display has failed. */
const listeners = new Map<Pointer, (reason: string) => void>();

const onRefusal = callback('XErrorHandler', ['void *', 'void *'], (display, event) => {
  const { error, request }: Record<string, number> = koffi.decode(event, ErrorEvent);
  listeners.get(display)?.(`the X server answered request ${request} with error ${error}`);
});
const onDisconnection = callback('XIOErrorHandler', ['void *'], (display) =>
  listeners.get(display)?.('the X server went away'),
);
const insteadOfExiting = callback('XIOErrorExitHandler', ['void *', 'void *'], () => {});

/**
 * Reports a display's failures, on which Xlib would print a message and exit, until the result is called.
 * The listener runs inside a call to Xlib, so it must not make another.
 */
export function catchFailures(xlib: Xlib, display: Pointer, listener: (reason: string) => void): () => void {
  listeners.set(display, listener);
  xlib.XSetErrorHandler(onRefusal);
  // An older Xlib exits whatever the handler does, and then its message is better than none.
  if (xlib.XSetIOErrorExitHandler) {
    xlib.XSetIOErrorHandler(onDisconnection);
    xlib.XSetIOErrorExitHandler(display, insteadOfExiting, null);
  }
  return () => listeners.delete(display);
}

function callback(name: string, parameters: string[], handler: (...pointers: Pointer[]) => void): Pointer {
  const returningZero = (...pointers: Pointer[]) => {
    handler(...pointers);
    return 0;
  };
  return koffi.register(returningZero, koffi.pointer(koffi.proto(name, 'int', parameters)));
}
