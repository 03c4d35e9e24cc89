import { expect, test } from 'vitest';
import * as linux from './linux.ts';
import * as macos from './macos.ts';

test('the peers of a process, by ss', () => {
  const listing = `
u_str ESTAB 0      0      /run/my dir/work 501 * 502 users:(("zellij",pid=10,fd=7),("zellij",pid=10,fd=6))
u_str ESTAB 0      0                     * 502 * 501 users:(("zellij",pid=30,fd=3))
u_str ESTAB 0      0                     * 602 * 601 users:(("zellij",pid=100,fd=3))
u_str ESTAB 0      0                     * 702 * 701`;
  expect(linux.peersIn(listing, 10)).toEqual([30]);
});

// These listings are written from the manuals, and were not taken from a Mac.
test('the peers of a process, by lsof', () => {
  const listing = 'p10\nf6\nd0xa1\nn/tmp/work\np20\nf3\nd0xc3\nn->0xb2\np30\nf3\nd0xd4\nn->0xa1\n';
  expect(macos.peersIn(listing, 10)).toEqual([30]);
});

test('the processes of macOS', () => {
  const listing = `  410     1 ??       Mon Mar  2 09:15:00 2026     /Applications/Visual Studio Code.app/Contents/MacOS/Code Helper
12345   410 ttys004  Thu Dec 31 23:59:59 2026     -zsh\n`;
  expect(macos.processesIn(listing)).toMatchObject([
    { pid: 410, parent: 1, name: 'Code Helper', tty: undefined, startedMs: Date.UTC(2026, 2, 2, 9, 15) },
    { pid: 12345, parent: 410, name: '-zsh', tty: '/dev/ttys004' },
  ]);
});

test("a command's own words are not taken for its environment", () => {
  const command = 'claude why is TMUX_PANE=%9';
  const whole = `${command} TMUX=/tmp/my dir/s,1,0 TMUX_PANE=%1\n`;
  expect(macos.environmentIn(`${command}\n`, whole)).toEqual(['TMUX=/tmp/my dir/s,1,0', 'TMUX_PANE=%1']);
});
