import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { State } from '../../../shared/spec/states.ts';
import { changeSetting } from '../settings/rows.tsx';
import { send } from '../shell/calls.ts';
import { confirmLoss } from '../shell/confirm.tsx';
import { Badge, FileButton, IconButton, Segments } from '../shell/controls.tsx';
import { Glyph } from '../shell/icons.tsx';
import { useNews } from '../shell/news.ts';
import { complain } from '../shell/toasts.tsx';
import type { View } from '../shell/view.ts';
import { say } from '../shell/words.ts';
import { addChosen, addDropped } from './add-pack.ts';
import { Portrait } from './portrait.tsx';
import { CHARACTERS, type ListedCharacter, REMOVE_CHARACTER } from './protocol.ts';
import { PREVIEWS, WORDS } from './words.ts';
import './style.css';

function CharacterCard({ character, state }: { character: ListedCharacter; state: State }): JSX.Element {
  const { id, name, kind, credit, isBuiltIn, isChosen } = character;
  const removal = say(WORDS.removeNamed)(name);
  const onYes = (): unknown => send(REMOVE_CHARACTER, { id });
  return (
    <li class="character">
      <button type="button" aria-label={name} aria-pressed={isChosen} onClick={() => changeSetting('character', id)}>
        <span class="beach">
          <Portrait of={character} state={state} />
        </span>
        <b>{name}</b>
        <small>{[say(WORDS[isBuiltIn ? 'builtIn' : kind]), credit].filter(Boolean).join(' · ')}</small>
        {isChosen && <Badge>{say(WORDS.chosen)}</Badge>}
      </button>
      {!isBuiltIn && (
        <IconButton
          icon="trash"
          label={removal}
          onClick={() => confirmLoss({ title: removal, detail: say(WORDS.removal), yes: say(WORDS.remove), onYes })}
        />
      )}
    </li>
  );
}

function Characters(): JSX.Element {
  const characters = useNews(CHARACTERS) ?? [];
  const [state, setState] = useState<State>('idle');
  const [isOver, setOver] = useState(false);
  const [isAdding, setAdding] = useState(false);

  async function showProgress(adding: Promise<void>): Promise<void> {
    setAdding(true);
    await adding.catch(({ message }: Error) => complain(message));
    setAdding(false);
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === 'dragover');
    if (event.type === 'drop' && event.dataTransfer) showProgress(addDropped(event.dataTransfer));
  }

  const onFiles = (files: File[]): unknown => showProgress(addChosen(files));
  const options = Object.entries(PREVIEWS).map(([value, label]) => ({ value: value as State, label: say(label) }));
  return (
    <>
      <Segments label={say(WORDS.preview)} value={state} options={options} onChange={(chosen) => setState(chosen)} />
      <ul class="characters" onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
        {characters.map((character) => (
          <CharacterCard key={character.id} character={character} state={state} />
        ))}
        <li class="newcomer" data-over={isOver}>
          <Glyph icon="add" />
          <b aria-live="polite">{say(isAdding ? WORDS.adding : WORDS.drop)}</b>
          <small>{say(WORDS.formats)}</small>
          <div class="cluster">
            <FileButton accept=".zip,.json,.png,.webp" onFiles={onFiles}>
              {say(WORDS.file)}
            </FileButton>
            <FileButton isForFolder onFiles={onFiles}>
              {say(WORDS.folder)}
            </FileButton>
          </div>
        </li>
      </ul>
    </>
  );
}

export const charactersView: View = {
  id: 'characters',
  title: WORDS.title,
  lead: WORDS.lead,
  icon: 'face',
  Content: Characters,
};
