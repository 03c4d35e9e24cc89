// The way from a pane outwards: through any multiplexers and their clients, to a window.
import type { OtherWindow } from '../../../base/other-window.ts';
import type { Ancestor, TerminalClues } from '../sessions/terminal-clues.ts';
import { cluesOf } from './clues.ts';
import type { Computer } from './computer.ts';
import type { Host, View } from './hosts/host.ts';
import type { RunningProcess } from './processes/processes.ts';
import { JumpError } from './terminals.ts';

/** A multiplexer may be attached to itself. */
const MAX_NESTING = 4;

/** The program that owns the window at the end of a way. */
export interface WindowOwner {
  pid: number;
  /** As the terminal told the programs in it. */
  display?: string;
  windowId?: string;
  hasKeyboard: boolean;
  /** It has no other tab or pane, so its window shows this one. */
  hasOnePane: boolean;
}

export interface Way {
  /** The innermost first. */
  views: (View & { host: Host; pid: number })[];
  owner?: WindowOwner;
  /** Why a host on the way cannot select the pane. */
  obstacle?: JumpError;
}

export function obstacleIn({ title }: Host, error: unknown): JumpError {
  if (error instanceof JumpError) return error;
  return new JumpError('noRemoteControl', `Its pane in ${title} cannot be selected: ${(error as Error).message}`);
}

/** One look at the computer, which is soon out of date. */
export class WayFinder {
  private readonly windows = new Map<string | undefined, Promise<OtherWindow[]>>();

  constructor(
    private readonly computer: Computer,
    private readonly hosts: Host[],
    private readonly running: RunningProcess[],
  ) {}

  /**
   * The best first, and at least one. Parents say which terminal it is. Variables only name a pane in that one, since
   * a terminal that was started from another inherits the other's.
   */
  async waysFrom({ lineage, variables }: TerminalClues, nesting = 0): Promise<Way[]> {
    const { tty } = lineage[0];
    const first = lineage.findLast((each) => tty && each.tty === tty);
    if (first && !this.isAlive(first)) throw new JumpError('terminalGone', 'Its terminal has been closed');

    const way: Way = { views: [] };
    let hasMetHost = false;
    for (const [index, ancestor] of lineage.entries()) {
      if (!this.isAlive(ancestor)) continue;
      const { pid } = ancestor;
      const child: Ancestor | undefined = lineage[index - 1];
      const host = child && !hasMetHost ? this.hosts.find(({ process }) => process.test(ancestor.name)) : undefined;
      if (host) {
        hasMetHost = true;
        const sought = { computer: this.computer, running: this.running, pid, tty: child?.tty, variables };
        const found = await host.viewsOf(sought).catch((error) => {
          if (error instanceof JumpError) throw error;
          way.obstacle = obstacleIn(host, error);
          return [];
        });
        way.views = found.map((view) => ({ ...view, host, pid }));
        if (found.some(({ client }) => client)) return this.throughClients(way.views, nesting);
      }
      const own = (await this.windowsOn(variables.DISPLAY)).filter((window) => window.pid === pid);
      if (own.length === 0) continue;
      const hasOnePane = own[0].consoles === 1 || this.isOnlyTerminal(child, ancestor);
      const hasKeyboard = own.some((window) => window.hasKeyboard);
      return [
        { ...way, owner: { pid, display: variables.DISPLAY, windowId: variables.WINDOWID, hasKeyboard, hasOnePane } },
      ];
    }
    return [way];
  }

  private async throughClients(views: Way['views'], nesting: number): Promise<Way[]> {
    const ways: Way[] = [];
    for (const view of views) {
      const { client } = view;
      const clues = client && nesting < MAX_NESTING && (await cluesOf(client, this.running, this.computer.processes));
      // The client's own terminal may be out of reach, and the pane can still be selected.
      const outer = clues ? await this.waysFrom(clues, nesting + 1).catch(() => undefined) : undefined;
      for (const way of outer ?? [{ views: [] }]) ways.push({ ...way, views: [view, ...way.views] });
    }
    return ways;
  }

  private isAlive({ pid, name, started }: Ancestor): boolean {
    // A shell may have become another program since, so a name counts only where there is no time of birth.
    return this.running.some((each) => each.pid === pid && (started ? each.started === started : each.name === name));
  }

  private isOnlyTerminal(child: Ancestor | undefined, owner: Ancestor): boolean {
    const inTerminals = this.running.filter(({ parent, tty }) => parent === owner.pid && tty && tty !== owner.tty);
    return inTerminals.length > 0 && inTerminals.every(({ tty }) => tty === child?.tty);
  }

  private windowsOn(display: string | undefined): Promise<OtherWindow[]> {
    const windows = this.windows.get(display) ?? this.computer.listWindows(display);
    this.windows.set(display, windows);
    return windows;
  }
}
