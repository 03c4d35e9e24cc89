import { JumpError } from '../terminals.ts';
import { commandOf, type Host, paneGone, paneIn } from './host.ts';

const PANES = '#{pane_id} #{window_id} #{session_id}';
const CLIENTS = '#{client_pid} #{client_activity} #{session_id} #{pane_id} #{client_name}';

function tableOf(listing: string): string[][] {
  return listing
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(' '));
}

export const tmux: Host = {
  title: 'tmux',
  process: /^tmux(: server)?$/,
  async viewsOf(sought) {
    const pane = paneIn(sought.variables, 'TMUX_PANE', /^%\d+$/);
    // The server's process id and a session's number follow the socket's path, which may hold commas too.
    const socket = paneIn(sought.variables, 'TMUX', /,\d+,-?\d+$/).replace(/,\d+,-?\d+$/, '');
    const command = await commandOf(sought);
    const run = (...args: string[]): Promise<string> => command('-S', socket, ...args);
    const [panes, clients] = await Promise.all([
      run('list-panes', '-a', '-F', PANES),
      run('list-clients', '-F', CLIENTS),
    ]);
    // A window may be linked into several sessions.
    const places = tableOf(panes).filter(([id]) => id === pane);
    if (places.length === 0) throw paneGone('tmux');

    const views = tableOf(clients).map(([pid, activity, shownSession, shownPane, name]) => {
      const [, window, session] = places.find((place) => place[2] === shownSession) ?? places[0];
      const commands = [
        ...['select-window', '-t', `${session}:${window}`, ';', 'select-pane', '-t', pane],
        ...(session === shownSession ? [] : [';', 'switch-client', '-c', name, '-t', session]),
      ];
      return {
        client: Number(pid),
        isSelected: async () => shownPane === pane,
        select: async () => void (await run(...commands)),
        nearness: Number(session === shownSession) + Number(shownPane === pane),
        activity: Number(activity),
      };
    });
    if (views.length === 0) throw new JumpError('cannotRaise', 'No terminal is attached to its tmux. Run tmux attach');
    return views.sort((a, b) => b.nearness - a.nearness || b.activity - a.activity);
  },
};
