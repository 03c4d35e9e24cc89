import koffi from 'koffi';
import type { Screen } from '../window.ts';
import { type Handle, MONITORINFOEX, type MonitorInfo, win32 } from './api.ts';

const UNSCALED_DPI = 96;
const EFFECTIVE_DPI = 0;
const PRIMARY = 1;

export function readScreens(): Screen[] {
  const screens: Screen[] = [];
  function add(monitor: Handle): void {
    const info: Partial<MonitorInfo> = { bytes: koffi.sizeof(MONITORINFOEX) };
    if (!win32.GetMonitorInfoW(monitor, info)) return;
    const { work, flags, device } = info as MonitorInfo;
    const dpi: [number] = [0];
    win32.GetDpiForMonitor(monitor, EFFECTIVE_DPI, dpi, [0]);
    const area = { x: work.left, y: work.top, width: work.right - work.left, height: work.bottom - work.top };
    screens.splice(flags & PRIMARY ? 0 : screens.length, 0, { name: device, area, scale: dpi[0] / UNSCALED_DPI || 1 });
  }
  const addAndGoOn = (monitor: Handle): number => {
    add(monitor);
    return 1;
  };
  win32.EnumDisplayMonitors(null, null, addAndGoOn, 0);
  return screens;
}
