import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CHAT_PHRASES, ENDING_PHRASES } from '../../../../../shared/ui/phrases/chat-phrases.ts';
import type { Outcome } from '../../../../features/chat/conversation.ts';
import type { ChatMessage } from '../../../../features/chat/history-file.ts';
import { CHAT, FORGET, REPLY } from '../../../protocol/chat.ts';
import { send } from '../../client/calls.ts';
import { useTopic } from '../../client/feed.ts';
import { say } from '../../core/words.ts';
import { confirmLoss } from '../../widgets/confirm.tsx';
import { Button, Empty } from '../../widgets/controls.tsx';
import type { View } from '../view.ts';
import { Composer } from './composer.tsx';
import { takeBackUnanswered } from './draft.ts';
import { CURED_BY_SETTINGS, WORDS } from './words.ts';
import './style.css';

function Message({ speaker, text, isCut }: ChatMessage): JSX.Element {
  return (
    <li class={speaker}>
      {speaker === 'owner' && <span class="unseen">{say(WORDS.you)}: </span>}
      {text && <p dir="auto">{text}</p>}
      {!text && !isCut && <span class="dots" role="img" aria-label={say(WORDS.thinking)} />}
      {isCut && <small>{say(WORDS.cut)}</small>}
    </li>
  );
}

function Trouble({ ending, status }: Outcome): JSX.Element | null {
  if (ending === 'done') return null;
  return (
    <p class="trouble" role="alert">
      {status && `${status}: `}
      {say(CURED_BY_SETTINGS[ending] ?? ENDING_PHRASES[ending])}{' '}
      {ending in CURED_BY_SETTINGS && <a href="#settings">{say(WORDS.toSettings)}</a>}
    </p>
  );
}

function askToForget(): void {
  const [title, detail, yes] = [WORDS.forgetTitle, WORDS.forgetDetail, WORDS.forget].map(say);
  confirmLoss({ title, detail, yes, onYes: () => send(FORGET, {}) });
}

function Chat(): JSX.Element {
  const chat = useTopic(CHAT);
  const reply = useTopic(REPLY) ?? '';
  const { messages = [], isBusy = false, outcome, historyFault, hasUnanswered } = chat ?? {};
  const transcript = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (hasUnanswered && takeBackUnanswered()), [hasUnanswered]);
  return (
    <>
      <div
        ref={transcript}
        class="transcript"
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and must do so by keyboard
        tabIndex={0}
        aria-label={say(WORDS.conversation)}
        aria-busy={isBusy}
      >
        {chat?.messages.length === 0 && (
          <Empty icon="chat" title={say(WORDS.hello)}>
            <p>{say(CHAT_PHRASES.greeting)}</p>
          </Empty>
        )}
        <ol class="stack">
          {messages.map((message, index) => (
            <Message key={index} {...message} text={isBusy && index === messages.length - 1 ? reply : message.text} />
          ))}
        </ol>
      </div>
      {outcome && <Trouble {...outcome} />}
      {historyFault && (
        <p class="trouble" role="alert">
          {say(WORDS[historyFault])}
        </p>
      )}
      <Composer isBusy={isBusy} onSend={() => transcript.current?.scrollTo(0, 0)} />
      <Button icon="trash" look="quiet" disabled={messages.length === 0 && !historyFault} onClick={askToForget}>
        {say(WORDS.forget)}
      </Button>
    </>
  );
}

export const chatView: View = {
  id: 'chat',
  title: { en: 'Chat', zh: '聊天' },
  subtitle: { en: 'One conversation, here and on the Cardputer.', zh: '这里和 Cardputer 上是同一段对话。' },
  icon: 'chat',
  Content: Chat,
};
