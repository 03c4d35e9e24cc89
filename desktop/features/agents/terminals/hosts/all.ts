import type { Host } from './host.ts';
import { kitty } from './kitty.ts';
import { MACOS_HOSTS } from './macos.ts';
import { tmux } from './tmux.ts';
import { wezterm } from './wezterm.ts';
import { zellij } from './zellij.ts';

/** Windows shows no other program's variables, so no pane can be named there. */
export function hostsOn(platform: NodeJS.Platform): Host[] {
  if (platform === 'win32') return [];
  return [tmux, zellij, kitty, wezterm, ...(platform === 'darwin' ? MACOS_HOSTS : [])];
}
