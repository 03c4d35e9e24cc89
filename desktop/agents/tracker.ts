import { EventEmitter } from 'node:events';
import type { PetEvent } from '../../shared/spec/events.ts';
import { FollowedSession } from './followed-session.ts';
import { MAX_TRACKED_SESSIONS } from './limits.ts';
import { type Clues, noteClues } from './liveness/clues.ts';
import { freeName, projectOf } from './naming.ts';
import { RecentMap } from './recent.ts';
import type { Pending } from './requests.ts';
import { noteScriptEvent, OPENING_EVENTS } from './script-events.ts';
import type { PetSide, SessionSource, TrackedSession } from './session.ts';
import type { Report } from './signal.ts';

export interface Taken {
  session: FollowedSession;
  request?: Pending;
}

function keyOf(agent: string, id: string): string {
  return `${agent}:${id}`;
}

function lookOf({ isListed, row }: FollowedSession): string {
  return isListed ? `${row.status} ${row.unseen} ${row.sinceMs}` : '';
}

/** The lower, the less is lost by forgetting it. */
function worthOf({ isListed, row }: FollowedSession): number {
  return Number(isListed) + Number(row.unseen !== undefined);
}

/** Every session of every agent. */
export class Tracker extends EventEmitter<{ change: [] }> implements SessionSource {
  private readonly sessions = new Map<string, FollowedSession>();
  /** For agents whose subagents are sessions of their own: the id of the session that each works for. */
  private readonly parents = new RecentMap<string>(MAX_TRACKED_SESSIONS);

  constructor(private readonly pet: PetSide) {
    super();
  }

  get all(): FollowedSession[] {
    return [...this.sessions.values()];
  }

  list(): TrackedSession[] {
    return this.all.filter(({ isListed }) => isListed).map(({ row }) => ({ ...row }));
  }

  dismiss(key?: string): void {
    const marked = this.all.filter(({ row }) => row.unseen && (key === undefined || row.key === key));
    for (const { row } of marked) row.unseen = undefined;
    if (marked.length > 0) this.emit('change');
  }

  take(agent: string, sent: Report, clues: Clues = {}): Taken | undefined {
    const report = this.creditedToParent(agent, sent);
    if (report.signals.length === 0) return undefined;
    const known = this.sessions.get(keyOf(agent, report.session));
    const session = known ?? this.add(agent, report.session, projectOf(report.folder));
    if (!session) return undefined;
    if (!report.thread) noteClues(session.clues, { ...clues, transcript: report.transcript });
    // A job may belong to no session that there is to list.
    if (!known && report.signals.every(({ kind }) => kind === 'job-end')) session.endedMs = 0;
    return { session, request: this.update(session, () => session.take(report), !known) };
  }

  /** An event from a script. False if there is no room for its session. */
  takeFromScript(event: PetEvent, id: string): boolean {
    const key = keyOf('script', id);
    if (!this.pet.report(event, key)) return false;
    const known = this.sessions.get(key);
    const session = known ?? (OPENING_EVENTS.includes(event) ? this.add('script', id, '') : undefined);
    if (session) this.update(session, () => noteScriptEvent(session, event), !known);
    return true;
  }

  /** Every change to a session goes through here, so that the lists hear of it. */
  update<T>(session: FollowedSession, change: () => T, isNew = false): T {
    const before = isNew ? '' : lookOf(session);
    const result = change();
    session.showStatus();
    // Its name was free for others while it was off the list.
    if (!isNew && !before && session.isListed) session.row.name = freeName(session.row.name, this.namesBeside(session));
    if (lookOf(session) !== before) this.emit('change');
    return result;
  }

  private creditedToParent(agent: string, report: Report): Report {
    const key = keyOf(agent, report.session);
    if (report.parent) this.parents.set(key, this.parents.get(keyOf(agent, report.parent)) ?? report.parent);
    const parent = this.parents.get(key);
    return parent ? { ...report, session: parent, thread: report.session } : report;
  }

  private namesBeside(session?: FollowedSession): Set<string> {
    return new Set(this.all.filter((each) => each.isListed && each !== session).map(({ row }) => row.name));
  }

  private add(agent: string, id: string, project: string): FollowedSession | undefined {
    if (this.sessions.size >= MAX_TRACKED_SESSIONS && !this.forgetOne()) return undefined;
    const key = keyOf(agent, id);
    const name = freeName(project || (agent === 'script' ? id : agent), this.namesBeside());
    const session = new FollowedSession(
      { key, id, agent, project, name, status: 'idle', sinceMs: Date.now() },
      this.pet,
    );
    this.sessions.set(key, session);
    return session;
  }

  private forgetOne(): boolean {
    const idle = this.all.filter(({ row }) => row.status === 'idle');
    const [least] = idle.sort((a, b) => worthOf(a) - worthOf(b) || a.heardMs - b.heardMs);
    return least !== undefined && this.sessions.delete(least.row.key);
  }
}
