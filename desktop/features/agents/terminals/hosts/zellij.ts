import { JumpError } from '../terminals.ts';
import { commandOf, type Host, paneIn } from './host.ts';

/** No tab has more panes than this. */
const MAX_STEPS = 32;

type Act = (...args: string[]) => Promise<string>;

/** The pane that each client has in focus, such as `terminal_3`. */
async function focusedPanes(act: Act): Promise<string[]> {
  return [...(await act('list-clients')).matchAll(/^\d+\s+(\S+)/gm)].map(([, pane]) => pane);
}

/** Steps until it is `there`, or back where it began. */
async function goRound(act: Act, step: string, isThere: (focused: string[]) => Promise<boolean>): Promise<boolean> {
  const seen = new Set<string>();
  for (let focused = await focusedPanes(act); seen.size < MAX_STEPS; focused = await focusedPanes(act)) {
    if (seen.has(focused.join())) break;
    seen.add(focused.join());
    if (await isThere(focused)) return true;
    await act(step);
  }
  return false;
}

/** Releases up to 0.43 cannot focus a pane by its id, so this visits each pane of each tab. */
function search(act: Act, pane: string): Promise<boolean> {
  const isInTab = (): Promise<boolean> => goRound(act, 'focus-next-pane', async (focused) => focused.includes(pane));
  return goRound(act, 'go-to-next-tab', isInTab);
}

async function focus(act: Act, pane: string): Promise<void> {
  try {
    await act('focus-pane-id', pane);
  } catch {
    // It also fails if the pane has the focus already, which the search sees at once.
    if (!(await search(act, pane))) throw new Error('the pane is floating or hidden, which needs a newer zellij');
  }
}

export const zellij: Host = {
  title: 'zellij',
  process: /^zellij$/,
  async viewsOf(sought) {
    const { computer, pid, variables, running } = sought;
    const pane = `terminal_${paneIn(variables, 'ZELLIJ_PANE_ID')}`;
    const session = paneIn(variables, 'ZELLIJ_SESSION_NAME', /./);
    // These say where its sockets are. One that the session lacks must not come from the pet.
    const { ZELLIJ_SOCKET_DIR, XDG_RUNTIME_DIR, TMPDIR } = variables;
    const command = await commandOf(sought, { variables: { ZELLIJ_SOCKET_DIR, XDG_RUNTIME_DIR, TMPDIR } });
    const act: Act = (...args) => command(`--session=${session}`, 'action', ...args);

    const peers = await computer.processes.peersOf(pid);
    const clients = running.filter((each) => peers.includes(each.pid) && each.pid !== pid && each.tty);
    if (clients.length === 0)
      throw new JumpError('cannotRaise', 'No terminal was found that is attached to its zellij. Run zellij attach');
    // zellij does not say which client is which, and moves the one that was last typed in.
    const isSelected = async (): Promise<boolean> => [...new Set(await focusedPanes(act))].join() === pane;
    const views = await Promise.all(
      clients.map(async ({ pid: client, tty = '' }) => ({
        client,
        isSelected,
        select: () => focus(act, pane),
        typedMs: (await computer.processes.typedMs(tty)) ?? 0,
      })),
    );
    return views.sort((a, b) => b.typedMs - a.typedMs);
  },
};
