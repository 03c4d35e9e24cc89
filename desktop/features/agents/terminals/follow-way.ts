import { setTimeout as sleep } from 'node:timers/promises';
import type { ListWindows, OtherWindow } from '../../../base/other-window.ts';
import { JumpError } from './terminals.ts';
import { obstacleIn, type Way, type WindowOwner } from './ways.ts';

/** Long enough for a change of workspace to be animated. */
const RAISE_MS = 1500;
/** What a terminal gets to raise its own window in. */
const OWN_RAISE_MS = 400;
const POLL_MS = 50;

async function comesTrue(holds: () => Promise<boolean>, limitMs: number): Promise<boolean> {
  const endMs = performance.now() + limitMs;
  while (!(await holds())) {
    if (performance.now() >= endMs) return false;
    await sleep(POLL_MS);
  }
  return true;
}

/** One process may own many windows. With nothing to tell them apart, it is the one that was last in front. */
function chooseWindow(all: OtherWindow[], { pid, windowId }: WindowOwner, titles: string[]): OtherWindow | undefined {
  const own = all.filter((window) => window.pid === pid);
  const named = titles.flatMap((title) => own.filter((window) => window.title.includes(title)));
  return own.find(({ id }) => id === windowId) ?? named[0] ?? own[0];
}

async function raise(owner: WindowOwner, titles: string[], listWindows: ListWindows): Promise<void> {
  const window = chooseWindow(await listWindows(owner.display), owner, titles);
  if (!window) throw new JumpError('terminalGone', 'Its window has been closed');
  await window.raise();
  const isRaised = async (): Promise<boolean> =>
    (await listWindows(owner.display)).some(({ id, hasKeyboard }) => id === window.id && hasKeyboard);
  if (!(await comesTrue(isRaised, RAISE_MS)))
    throw new JumpError('cannotRaise', 'The system did not let its window come to the front');
}

/**
 * Throws unless it raises the window, and then gives whatever kept it from the pane. `titles` are texts that the
 * window's title may hold, the most telling first.
 */
export async function followWay(way: Way, titles: string[], listWindows: ListWindows): Promise<JumpError | undefined> {
  const { views, owner } = way;
  // A terminal that cannot be told anything is no obstacle if it has only the one pane.
  let obstacle = owner?.hasOnePane ? undefined : way.obstacle;
  for (const view of views) {
    try {
      if (view.raisesWindow || !(await view.isSelected())) await view.select();
      if (view.raisesWindow && (await comesTrue(view.isSelected, OWN_RAISE_MS))) return obstacle;
    } catch (error) {
      const failure = obstacleIn(view.host, error);
      if (failure.fault === 'terminalGone') throw failure;
      if (view.client || !owner?.hasOnePane) obstacle ??= failure;
    }
  }
  if (!owner) {
    const start = views.length > 0 ? 'Its pane is selected, but no window' : 'No window';
    const cause = 'One that is under Wayland, or at the other end of SSH, is out of reach';
    throw obstacle ?? new JumpError('cannotRaise', `${start} was found for it. ${cause}`);
  }
  await raise(owner, [views.at(-1)?.title ?? '', ...titles].filter(Boolean), listWindows);
  return obstacle;
}

export async function hasKeyboard({ views, owner }: Way): Promise<boolean> {
  const outermost = views.at(-1);
  const isOwnerAsked = owner && outermost && (outermost.client ?? outermost.pid) === owner.pid;
  const isTabKnown = outermost?.raisesWindow || isOwnerAsked || owner?.hasOnePane;
  if (!isTabKnown || owner?.hasKeyboard === false) return false;
  for (const view of views) if (!(await view.isSelected())) return false;
  return true;
}
