import { addToChecksum, EMPTY_CHECKSUM } from '../../../shared/protocol/checksum.ts';
import { MAX_IN_FLIGHT } from '../../../shared/protocol/link.ts';
import type { AnswerMessage } from '../../../shared/protocol/notice-messages.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { MAX_NAME_BYTES } from '../../../shared/spec/characters.ts';
import {
  MAX_AGENT_BYTES,
  MAX_CARD_BYTES,
  MAX_GROWTH_BYTES,
  MAX_LISTED_SESSIONS,
  MAX_SUFFIX_BYTES,
  NO_CARD,
  wantsAttention,
} from '../../../shared/spec/notices.ts';
import type { Language } from '../../../shared/spec/settings.ts';
import { steadyNow } from '../../base/steady-clock.ts';
import type { DeviceLink } from '../../device/link/device-link.ts';
import type { Request } from '../../features/agents/approvals/queue.ts';
import { ageInSeconds, type MarkedSession, markedSessions } from '../../features/agents/sessions/marks.ts';
import { shortened } from '../../features/agents/sessions/naming.ts';
import { growthText } from '../../features/growth/growth-text.ts';
import { countBehindCard, type Notices, splitName } from '../../pet/notices.ts';

/** However fast the sessions change, the list is brought up to date only this often. */
const LIST_EVERY_MS = 200;

const checksumOf = (bytes: Uint8Array): number => addToChecksum(EMPTY_CHECKSUM, bytes);
const cutTo = (mostBytes: number, text: string): Buffer => Buffer.from(new Text(mostBytes, text).toString());
const tagOf = ({ key, name, mark, sinceMs }: MarkedSession): number =>
  checksumOf(Buffer.from([key, name, mark, sinceMs].join()));

/** What the device has been told in this connection. */
interface Told {
  request?: Request;
  /** The whole queue, when the card was last told. */
  queued: Request[];
  others: number;
  tags: number[];
  /** Of all sessions, and of those that want attention. */
  counts: string;
  growth: string;
}

const nothingTold = (): Told => ({ queued: [], others: 0, tags: [], counts: '0 0', growth: '' });

/** Keeps a linked device's card, session list and ledger in step with the desktop's, and takes its answers. */
export class NoticeSync {
  private told = nothingTold();
  /** On the device only. A request that comes later goes before these. */
  private putOff: Request[] = [];
  private listInMs = 0;

  constructor(
    private readonly link: DeviceLink,
    private readonly notices: Notices,
    private readonly language: () => Language,
    private readonly nowMs: () => number = steadyNow,
  ) {
    link.on('answer', (answer) => this.answer(answer)).on('dismiss', ({ tag }) => this.dismiss(tag));
    link.on('later', ({ isPutOff }) => {
      this.putOff = isPutOff ? this.told.queued : [];
    });
    link.on('connected', () => {
      this.told = nothingTold();
    });
  }

  advance(elapsedMs: number): void {
    const channel = this.link.connection?.channel;
    if (!channel) return;
    this.tellCard();
    this.listInMs -= elapsedMs;
    // These two can wait, and never stand in the way of events.
    if (this.listInMs > 0 || channel.queued - channel.acked >= MAX_IN_FLIGHT) return;
    this.listInMs = LIST_EVERY_MS;
    this.tellSessions();
    this.tellGrowth();
  }

  private tellCard(): void {
    const { told, link } = this;
    const queued = this.notices.approvals.all;
    const request: Request | undefined = queued.find((each) => !this.putOff.includes(each)) ?? queued[0];
    const others = countBehindCard(this.notices);
    if (request === told.request && others === told.others) return;
    const text = cutTo(MAX_CARD_BYTES, request?.text ?? '');
    const isWhole = text.toString() === request?.text;
    link.send('card', {
      id: request?.id ?? NO_CARD,
      bytes: text.length,
      isWhole,
      offersRule: request?.offersRule ?? false,
      others,
      isPutOff: this.putOff.includes(request),
    });
    if (request !== told.request) link.sendPieces('text', text);
    Object.assign(told, { request, queued, others });
  }

  private tellSessions(): void {
    const { told } = this;
    const all = markedSessions(this.notices.sessions);
    const listed = all.slice(0, MAX_LISTED_SESSIONS);
    const tags = listed.map(tagOf);
    const changed = [...tags.keys()].filter((index) => tags[index] !== told.tags[index]);
    const wanting = all.filter(({ mark }) => wantsAttention(mark)).length;
    const counts = `${all.length} ${wanting}`;
    // Any row also carries the counts.
    for (const index of changed.length === 0 && counts !== told.counts ? [0] : changed) {
      const session: MarkedSession | undefined = listed[index];
      const { name, suffix } = splitName(session?.name);
      this.link.send('row', {
        total: all.length,
        wanting,
        index,
        tag: tags[index] ?? 0,
        name: new Text(MAX_NAME_BYTES, shortened(name, Buffer.byteLength, MAX_NAME_BYTES)),
        suffix: new Text(MAX_SUFFIX_BYTES, suffix),
        agent: new Text(MAX_AGENT_BYTES, session?.agent),
        mark: session?.mark ?? 'idle',
        ageS: session ? ageInSeconds(session, this.nowMs()) : 0,
      });
    }
    Object.assign(told, { tags, counts });
  }

  private tellGrowth(): void {
    const growth = growthText(this.notices.growth.ledger, this.language());
    if (growth === this.told.growth) return;
    this.told.growth = growth;
    const text = cutTo(MAX_GROWTH_BYTES, growth);
    this.link.send('growth', { bytes: text.length });
    this.link.sendPieces('text', text);
  }

  private answer({ id, answer, checksum }: AnswerMessage): void {
    const { request } = this.told;
    if (id !== request?.id) return;
    const text = Buffer.from(request.text);
    const isOfWholeText = text.length <= MAX_CARD_BYTES && checksum === checksumOf(text);
    if (isOfWholeText || answer === 'deny') this.notices.approvals.answer(request, answer);
  }

  private dismiss(tag: number): void {
    const { sessions } = this.notices;
    const dismissed = markedSessions(sessions).find((session) => tagOf(session) === tag);
    if (dismissed) sessions.dismiss(dismissed.key);
  }
}
