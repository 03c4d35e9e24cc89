// Codex works in a daemon, of which its terminal is only one client. The pet is another.
import type { FollowedSession } from '../../../sessions/followed-session.ts';
import type { Channel, ChannelHost } from '../../../steering/channel.ts';
import type { Offers } from '../../../steering/steering.ts';
import { controlSocketIn } from './connection.ts';
import { userInput } from './context.ts';
import { Daemon } from './daemon.ts';

const HOME_OF_TRANSCRIPT = /^(.+)\/sessions\/\d+\/\d+\/\d+\/[^/]+$/;

function codexHomeOf({ probeTarget: { config, transcript = '' } }: FollowedSession): string | undefined {
  return config ?? HOME_OF_TRANSCRIPT.exec(transcript)?.[1];
}

/** Keeps a connection to each daemon that has a live session, and to no other. */
export class AppServerChannel implements Channel {
  /** By their Codex homes. */
  private readonly daemons = new Map<string, Daemon>();
  private reviewing?: NodeJS.Immediate;

  constructor(private readonly host: ChannelHost) {
    host.tracker.on('update', this.reviewSoon).on('change', this.reviewSoon);
    this.reviewSoon();
  }

  offers(session: FollowedSession): Offers {
    const daemon = this.daemonOf(session);
    const stop = !session.turns.isStopped && Boolean(daemon?.stoppableIn(session).length);
    return { prompt: daemon?.mainThreadOf(session) !== undefined, stop };
  }

  isReady(session: FollowedSession): boolean {
    return session.row.status === 'idle' && this.daemonOf(session)?.mainThreadOf(session)?.isReady === true;
  }

  async deliver(session: FollowedSession, text: string): Promise<boolean> {
    const thread = this.daemonOf(session)?.mainThreadOf(session);
    await thread?.startTurn({ input: userInput(text) });
    return thread !== undefined;
  }

  stop(session: FollowedSession): void {
    void this.daemonOf(session)?.stop(session);
  }

  close(): void {
    this.host.tracker.off('update', this.reviewSoon).off('change', this.reviewSoon);
    for (const daemon of this.daemons.values()) daemon.close();
    clearImmediate(this.reviewing);
  }

  private daemonOf(session: FollowedSession): Daemon | undefined {
    return this.daemons.get(codexHomeOf(session) ?? '');
  }

  private readonly reviewSoon = (): void => {
    this.reviewing ??= setImmediate(() => this.review());
  };

  private review(): void {
    this.reviewing = undefined;
    const lastHeard = new Map<string, number>();
    for (const session of this.host.tracker.all) {
      const home = session.row.agent === 'codex' && session.endedMs === undefined && codexHomeOf(session);
      if (home) lastHeard.set(home, Math.max(session.heardMs, lastHeard.get(home) ?? 0));
    }
    for (const [home, daemon] of this.daemons) {
      if (lastHeard.has(home)) continue;
      this.daemons.delete(home);
      daemon.close();
    }
    for (const [home, heardMs] of lastHeard) {
      const daemon = this.daemons.get(home) ?? new Daemon(controlSocketIn(home), this.host);
      this.daemons.set(home, daemon);
      daemon.review(heardMs);
    }
  }
}
