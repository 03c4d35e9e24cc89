// What the tools' pages are made of.
import type { JSX } from 'preact';
import { MEDIA, type MediaItem, type MediaKind, REMOVE_MEDIA } from '../../../../protocol/media.ts';
import { send } from '../../../client/calls.ts';
import { useTopic } from '../../../client/feed.ts';
import { type Phrase, say } from '../../../core/words.ts';
import { importChosen } from '../../../import/import-files.ts';
import { DeleteButton } from '../../../widgets/confirm.tsx';
import { FileButton } from '../../../widgets/controls.tsx';
import { Icon } from '../../../widgets/icons.tsx';
import { showError } from '../../../widgets/toasts.tsx';
import { Hint, labelFor, Section } from '../common/rows.tsx';
import { WORDS } from './words.ts';
import './style.css';

interface MediaListProps {
  kind: MediaKind;
  words: Record<'title' | 'empty' | 'add', Phrase>;
  accept: string;
  /** The one that plays, what to say beside it, and the way to stop it. */
  playing?: { item: MediaItem; note?: string; stop(): void };
  onChoose(item: MediaItem): Promise<void>;
}

function lossOf({ kind, isFromFile }: MediaItem): Phrase {
  if (kind !== 'pose' || isFromFile) return WORDS.deletion;
  return isFromFile === false ? WORDS.onlyCopy : WORDS.maybeOnlyCopy;
}

export function MediaList({ kind, words, accept, playing, onChoose }: MediaListProps): JSX.Element {
  const items = (useTopic(MEDIA) ?? []).filter((item) => item.kind === kind);

  function rowFor(item: MediaItem): JSX.Element {
    const own = playing?.item.id === item.id ? playing : undefined;
    const title = labelFor(WORDS.delete, item.name);
    const onYes = (): void => {
      own?.stop();
      send(REMOVE_MEDIA, item);
    };
    return (
      <li key={item.id} class="row" data-in-use={own !== undefined}>
        <button
          type="button"
          class="row-main"
          aria-pressed={kind === 'pose' ? undefined : own !== undefined}
          onClick={() => (own ? own.stop() : onChoose(item).catch(showError))}
        >
          <Icon icon={kind === 'pose' ? 'pose' : own ? 'pause' : 'play'} />
          <span class="row-name">{item.name}</span>
          <small>{own?.note}</small>
        </button>
        <DeleteButton title={title} detail={say(lossOf(item))} yes={say(WORDS.delete)} onYes={onYes} />
      </li>
    );
  }

  return (
    <Section title={words.title}>
      {items.length === 0 ? <Hint>{say(words.empty)}</Hint> : <ul>{items.map(rowFor)}</ul>}
      <div class="library-foot">
        <FileButton icon="add" accept={accept} onFiles={(files) => importChosen(files, kind)}>
          {say(words.add)}
        </FileButton>
      </div>
    </Section>
  );
}
