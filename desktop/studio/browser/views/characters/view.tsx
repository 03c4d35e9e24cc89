import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { State } from '../../../../../shared/spec/states.ts';
import type { CharacterEntry } from '../../../../base/picture/character.ts';
import {
  CHARACTERS,
  type ListedCharacter,
  REMOVE_CHARACTER,
  UNUSABLE_CHARACTERS,
  type UnusableCharacter,
} from '../../../protocol/characters.ts';
import { useArt } from '../../art/character-art.ts';
import { Portrait } from '../../art/portrait.tsx';
import { send } from '../../client/calls.ts';
import { useTopic } from '../../client/feed.ts';
import { say } from '../../core/words.ts';
import { importChosen, importDropped } from '../../import/import-files.ts';
import { changeSetting } from '../../state/settings.ts';
import { DeleteButton } from '../../widgets/confirm.tsx';
import { Badge, FileButton, ignoreSecondClick, Segments } from '../../widgets/controls.tsx';
import { Icon } from '../../widgets/icons.tsx';
import type { View } from '../view.ts';
import { PREVIEWS, WORDS } from './words.ts';
import './style.css';

function RemoveButton({ id, name }: CharacterEntry): JSX.Element {
  const title = say(WORDS.removeNamed)(name);
  const onYes = (): unknown => send(REMOVE_CHARACTER, { id });
  return <DeleteButton title={title} detail={say(WORDS.removal)} yes={say(WORDS.remove)} onYes={onYes} />;
}

function UnusableCard({ id, cause }: UnusableCharacter): JSX.Element {
  return (
    <li class="character">
      <div class="tile">
        <span class="beach">{say(cause === 'newer' ? WORDS.newerHint : WORDS.damagedHint)}</span>
        <b>{id}</b>
        <small>{say(WORDS[cause])}</small>
      </div>
      {cause === 'damaged' && <RemoveButton id={id} name={id} />}
    </li>
  );
}

function CharacterCard({ character, state }: { character: ListedCharacter; state: State }): JSX.Element {
  const { id, name, kind, credit, isBuiltIn, isChosen } = character;
  const { art, isDamaged } = useArt(character);
  if (isDamaged && !art) return <UnusableCard id={id} cause="damaged" />;
  const about = isDamaged
    ? [say(WORDS.damaged), say(WORDS.addAgain)]
    : [say(WORDS[isBuiltIn ? 'builtIn' : kind]), credit];
  return (
    <li class="character">
      <button
        type="button"
        class="tile"
        aria-label={name}
        aria-pressed={isChosen}
        onClick={() => changeSetting('character', id)}
      >
        <span class="beach">
          <Portrait of={character} state={state} />
        </span>
        <b>{name}</b>
        <small>{about.filter(Boolean).join(' · ')}</small>
        {isChosen && <Badge>{say(WORDS.chosen)}</Badge>}
      </button>
      {!isBuiltIn && <RemoveButton id={id} name={name} />}
    </li>
  );
}

function Characters(): JSX.Element {
  const characters = useTopic(CHARACTERS) ?? [];
  const unusable = useTopic(UNUSABLE_CHARACTERS) ?? [];
  const [state, setState] = useState<State>('idle');
  const [isOver, setOver] = useState(false);

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === 'dragover');
    if (event.type === 'drop' && event.dataTransfer) importDropped(event.dataTransfer);
  }

  const options = Object.entries(PREVIEWS).map(([value, label]) => ({ value: value as State, label: say(label) }));
  return (
    <>
      <Segments label={say(WORDS.preview)} value={state} options={options} onChange={(chosen) => setState(chosen)} />
      <ul
        class="characters"
        onClickCapture={ignoreSecondClick}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        {characters.map((character) => (
          <CharacterCard key={character.id} character={character} state={state} />
        ))}
        {unusable.map((character) => (
          <UnusableCard key={character.id} {...character} />
        ))}
        <li class="newcomer" data-over={isOver}>
          <Icon icon="add" />
          <b>{say(WORDS.drop)}</b>
          <small>{say(WORDS.formats)}</small>
          <div class="cluster">
            <FileButton accept=".zip,.json,.png,.webp" onFiles={importChosen}>
              {say(WORDS.file)}
            </FileButton>
            <FileButton isForFolder onFiles={importChosen}>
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
  title: { en: 'Characters', zh: '角色' },
  subtitle: { en: 'Choose who your pet is, on both bodies.', zh: '选择宠物的模样，桌面和设备一起更换。' },
  icon: 'face',
  Content: Characters,
};
