import koffi from 'koffi';
import { cType, declare } from '../../base/c-functions.ts';
import type { OtherWindow } from '../../base/other-window.ts';
import type { Handle } from '../win32/api.ts';

const ROOT_OWNER = 3;
const RESTORE = 9;
const MAX_TEXT_LENGTH = 512;
const CONSOLE_CLASSES = ['ConsoleWindowClass', 'PseudoConsoleWindow'];

const int = cType<number>('int');
const uint = cType<number>('uint');
const handle = cType<Handle>('void *');
const nullable = cType<Handle | null>('void *');
const WNDENUMPROC = koffi.pointer(koffi.proto('WNDENUMPROC', 'int', ['void *', 'intptr_t']));

const user32 = declare(koffi.load('user32.dll'), {
  EnumWindows: [int, cType<(window: Handle) => number>(WNDENUMPROC), cType<number>('intptr_t')],
  GetAncestor: [nullable, handle, uint],
  GetForegroundWindow: [nullable],
  GetWindowThreadProcessId: [uint, handle, cType<[number]>(koffi.out('uint *'))],
  InternalGetWindowText: [int, handle, cType<Buffer>('void *'), int],
  GetClassNameW: [int, handle, cType<Buffer>('void *'), int],
  IsWindowVisible: [int, handle],
  IsIconic: [int, handle],
  ShowWindowAsync: [int, handle, int],
  SetForegroundWindow: [int, handle],
  mouse_event: [cType<undefined>('void'), uint, uint, uint, uint, nullable],
});

function textOf(window: Handle, read: (window: Handle, text: Buffer, room: number) => number): string {
  const text = Buffer.alloc(2 * MAX_TEXT_LENGTH);
  return text.toString('utf16le', 0, 2 * read(window, text, MAX_TEXT_LENGTH));
}

function raise(window: Handle): void {
  if (user32.IsIconic(window)) user32.ShowWindowAsync(window, RESTORE);
  if (user32.SetForegroundWindow(window)) return;
  // Only the process that made the last input may move the foreground. This input neither moves nor presses anything.
  user32.mouse_event(0, 0, 0, 0, null);
  user32.SetForegroundWindow(window);
}

/**
 * A shell in Windows Terminal has a hidden window of its own, which the terminal's window owns. So each window stands
 * for its root owner, and a shell leads to the very window that holds its tab.
 */
export function listWindows(): OtherWindow[] {
  const all: Handle[] = [];
  user32.EnumWindows((window) => all.push(window), 0);
  const foreground = user32.GetForegroundWindow();
  const consoleRoots = all
    .filter((window) => CONSOLE_CLASSES.includes(textOf(window, user32.GetClassNameW)))
    .map((window) => user32.GetAncestor(window, ROOT_OWNER));
  const found = new Map<string, OtherWindow>();
  for (const window of all) {
    const root = user32.GetAncestor(window, ROOT_OWNER);
    const title = root && user32.IsWindowVisible(root) ? textOf(root, user32.InternalGetWindowText) : '';
    if (!root || !title) continue;
    const pid: [number] = [0];
    user32.GetWindowThreadProcessId(window, pid);
    found.set(`${root} ${pid}`, {
      id: String(root),
      pid: pid[0],
      title,
      hasKeyboard: root === foreground,
      consoles: consoleRoots.filter((each) => each === root).length,
      raise: async () => raise(root),
    });
  }
  return [...found.values()];
}
