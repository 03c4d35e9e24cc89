import type { JSX } from 'preact';
import { MARK_PHRASES, NOTICE_PHRASES } from '../../../shared/spec/notice-phrases.ts';
import type { SessionMark } from '../../../shared/spec/notices.ts';
import type { MarkedSession } from '../../pet/notices.ts';
import { send } from '../shell/calls.ts';
import { useNow } from '../shell/clock.ts';
import { Badge, Button, Empty, type Hue } from '../shell/controls.tsx';
import { Glyph, type Icon } from '../shell/icons.tsx';
import { useNews } from '../shell/news.ts';
import type { View } from '../shell/view.ts';
import { say, sayLength, type Words } from '../shell/words.ts';
import { DISMISS, SESSIONS } from './protocol.ts';
import './style.css';

const WORDS = {
  lead: { en: 'What your agents are doing, the most urgent first.', zh: '你的智能体正在做什么，最要紧的排在最前。' },
  quiet: { en: 'All is quiet', zh: '一切安静' },
  hooks: { en: 'To let an agent report here:', zh: '让智能体向这里汇报：' },
  watch: { en: 'To follow any command:', zh: '跟踪任意命令：' },
  dismiss: { en: 'Dismiss', zh: '已读' },
  dismissAll: { en: 'Dismiss all', zh: '全部已读' },
} satisfies Words;

const LOOKS: Record<SessionMark, { icon: Icon; hue?: Hue }> = {
  waiting: { icon: 'chat', hue: 'warn' },
  failed: { icon: 'close', hue: 'accent' },
  done: { icon: 'check', hue: 'good' },
  running: { icon: 'gear', hue: 'sea' },
  idle: { icon: 'minus' },
};

const isUnseen = ({ mark }: MarkedSession): boolean => mark === 'done' || mark === 'failed';

function SessionRow({ session, nowMs }: { session: MarkedSession; nowMs: number }): JSX.Element {
  const { key, name, agent, mark, sinceMs } = session;
  return (
    <li data-mark={mark}>
      <Badge hue={LOOKS[mark].hue}>
        <Glyph icon={LOOKS[mark].icon} />
      </Badge>
      <div>
        <b>{name}</b>
        <small>
          {agent} · {say(MARK_PHRASES[mark])} · {sayLength(Math.max(nowMs - sinceMs, 0), 0)}
        </small>
      </div>
      {isUnseen(session) && <Button onClick={() => send(DISMISS, { key })}>{say(WORDS.dismiss)}</Button>}
    </li>
  );
}

function Sessions(): JSX.Element | null {
  const sessions = useNews(SESSIONS);
  const nowMs = useNow(1000);
  if (!sessions) return null;
  if (sessions.length === 0) {
    return (
      <Empty icon="terminal" title={say(WORDS.quiet)}>
        <p>
          {say(WORDS.hooks)} <code>twinpet hooks install claude</code>
        </p>
        <p>
          {say(WORDS.watch)} <code>twinpet watch -- npm test</code>
        </p>
      </Empty>
    );
  }
  return (
    <>
      <ul class="card sessions">
        {sessions.map((session) => (
          <SessionRow key={session.key} session={session} nowMs={nowMs} />
        ))}
      </ul>
      {sessions.filter(isUnseen).length > 1 && (
        <Button look="quiet" icon="check" onClick={() => send(DISMISS, {})}>
          {say(WORDS.dismissAll)}
        </Button>
      )}
    </>
  );
}

/** How many want a look, in the colour of the most urgent. */
function Attention(): JSX.Element | null {
  const wanting = useNews(SESSIONS)?.filter((session) => session.mark === 'waiting' || isUnseen(session)) ?? [];
  return wanting.length > 0 ? <Badge hue={LOOKS[wanting[0].mark].hue}>{wanting.length}</Badge> : null;
}

export const sessionsView: View = {
  id: 'sessions',
  title: NOTICE_PHRASES.sessions,
  lead: WORDS.lead,
  icon: 'terminal',
  Content: Sessions,
  Badge: Attention,
};
