import { dirname, join } from 'node:path';
import { JumpError } from '../terminals.ts';
import { commandOf, type Host, paneGone, paneIn } from './host.ts';

interface Pane {
  pane_id: number;
  title: string;
}

interface Client {
  pid: number;
  focused_pane_id: number | null;
}

export const wezterm: Host = {
  title: 'WezTerm',
  // Linux cuts the name of wezterm-mux-server short.
  process: /^wezterm-(gui|mux-ser(ver)?)$/,
  async viewsOf(sought) {
    const { pid, variables, running } = sought;
    const id = Number(paneIn(variables, 'WEZTERM_PANE'));
    const command = await commandOf(sought, {
      variables: { WEZTERM_UNIX_SOCKET: paneIn(variables, 'WEZTERM_UNIX_SOCKET', /./) },
      fileBeside: (program) => join(dirname(program), 'wezterm'),
    });
    const run = (...args: string[]): Promise<string> => command('cli', '--no-auto-start', ...args);
    const list = async <Item>(what: string): Promise<Item[]> => JSON.parse(await run(what, '--format', 'json'));
    const [panes, clients] = await Promise.all([list<Pane>('list'), list<Client>('list-clients')]);
    const pane = panes.find(({ pane_id }) => pane_id === id);
    if (!pane) throw paneGone('WezTerm');

    const select = async (): Promise<void> => void (await run('activate-pane', '--pane-id', String(id)));
    // A pane of its own window has that window's process for a host. One of a server is shown by each that connects.
    const guis = running.filter(({ name }) => name === 'wezterm-gui');
    const own = guis.filter((gui) => gui.pid === pid);
    const showing = own.length > 0 ? own : guis.filter((gui) => clients.some((client) => client.pid === gui.pid));
    if (showing.length === 0) throw new JumpError('cannotRaise', 'No window is connected to its WezTerm server');
    return showing.map((gui) => ({
      client: gui.pid === pid ? undefined : gui.pid,
      isSelected: async () => clients.some((client) => client.pid === gui.pid && client.focused_pane_id === id),
      select,
      title: pane.title,
    }));
  },
};
