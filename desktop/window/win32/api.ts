import koffi from 'koffi';
import { cType, declare } from '../../base/c-functions.ts';
import type { Point } from '../../base/picture/geometry.ts';

export type Handle = bigint;

interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface MonitorInfo {
  bytes: number;
  work: Edges;
  flags: number;
  device: string;
}

export interface Message {
  window: Handle | null;
  message: number;
  wParam: number | bigint;
  at: Point;
}

export type WindowProcedure = (window: Handle, message: number, wParam: unknown, lParam: unknown) => unknown;

const POINT = koffi.struct('POINT', { x: 'int', y: 'int' });
const RECT = koffi.struct('RECT', { left: 'int', top: 'int', right: 'int', bottom: 'int' });
const MSG = koffi.struct('MSG', {
  window: 'void *',
  message: 'uint',
  wParam: 'uintptr_t',
  lParam: 'intptr_t',
  time: 'uint',
  at: POINT,
  reserved: 'uint',
});
export const WNDPROC = koffi.pointer(koffi.proto('WNDPROC', 'intptr_t', ['void *', 'uint', 'uintptr_t', 'intptr_t']));
const WNDCLASS = koffi.struct('WNDCLASS', {
  style: 'uint',
  procedure: WNDPROC,
  extraBytes: koffi.array('int', 2),
  instance: 'void *',
  icon: 'void *',
  cursor: 'void *',
  background: 'void *',
  menu: 'str16',
  name: 'str16',
});
export const MONITORINFOEX = koffi.struct('MONITORINFOEX', {
  bytes: 'uint',
  whole: RECT,
  work: RECT,
  flags: 'uint',
  device: koffi.array('char16_t', 32, 'String'),
});
const MONITORENUMPROC = koffi.pointer(
  koffi.proto('MONITORENUMPROC', 'int', ['void *', 'void *', 'void *', 'intptr_t']),
);
export const BITMAPINFOHEADER = koffi.struct('BITMAPINFOHEADER', {
  bytes: 'uint',
  width: 'int',
  height: 'int',
  planes: 'uint16_t',
  bitsPerPixel: 'uint16_t',
  unused: koffi.array('uint', 6),
});

const int = cType<number>('int');
const uint = cType<number>('uint');
const word = cType<unknown>('intptr_t');
const text = cType<string>('str16');
const handle = cType<Handle>('void *');
const nullable = cType<Handle | null>('void *');
const point = cType<Point | null>(koffi.pointer(POINT));
const uintOut = cType<[number]>(koffi.out('uint *'));
const messageOut = cType<Partial<Message>>(koffi.out(koffi.pointer(MSG)));

/** Windows 10 1703 has all of these. The calling convention is that of 64-bit Windows. */
export const win32 = {
  ...declare(koffi.load('user32.dll'), {
    SetThreadDpiAwarenessContext: [word, word],
    LoadCursorW: [handle, nullable, word],
    RegisterClassW: [int, cType<{ procedure: Handle; cursor: Handle; name: string }>(koffi.pointer(WNDCLASS))],
    UnregisterClassW: [int, text, nullable],
    CreateWindowExW: [nullable, uint, text, text, uint, int, int, int, int, nullable, nullable, nullable, nullable],
    DestroyWindow: [int, handle],
    DefWindowProcW: [word, handle, uint, cType<unknown>('uintptr_t'), word],
    SetWindowPos: [int, handle, word, int, int, int, int, uint],
    UpdateLayeredWindow: [int, handle, nullable, point, point, handle, point, uint, cType<Uint8Array>('void *'), uint],

    PeekMessageW: [int, messageOut, nullable, uint, uint, uint],
    DispatchMessageW: [word, cType<Message>(koffi.pointer(MSG))],
    GetCursorPos: [int, cType<Point>(koffi.out(koffi.pointer(POINT)))],
    GetAsyncKeyState: [cType<number>('int16_t'), int],
    SetCapture: [nullable, handle],
    ReleaseCapture: [int],

    EnumDisplayMonitors: [int, nullable, nullable, cType<(monitor: Handle) => number>(MONITORENUMPROC), word],
    GetMonitorInfoW: [int, handle, cType<Partial<MonitorInfo>>(koffi.inout(koffi.pointer(MONITORINFOEX)))],
  }),
  ...declare(koffi.load('shcore.dll'), { GetDpiForMonitor: [int, handle, int, uintOut, uintOut] }),
  ...declare(koffi.load('gdi32.dll'), {
    CreateCompatibleDC: [handle, nullable],
    DeleteDC: [int, handle],
    CreateDIBSection: [
      nullable,
      nullable,
      cType<Record<string, number>>(koffi.pointer(BITMAPINFOHEADER)),
      uint,
      cType<[Handle | null]>(koffi.out('void **')),
      nullable,
      uint,
    ],
    SelectObject: [handle, handle, handle],
    DeleteObject: [int, handle],
  }),
};
