import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_CHARACTERS } from '../../../../../shared/spec/motions.ts';
import { usedBy } from '../../../../features/motions/scene-state.ts';
import type { ListedCharacter } from '../../../protocol/characters.ts';
import { Portrait } from '../../art/portrait.tsx';
import { say } from '../../core/words.ts';
import { charactersIn, editScene, nameOf, type PanelProps, selectedKey } from '../../state/scene.ts';
import { Icon } from '../../widgets/icons.tsx';
import { labelFor } from './common/rows.tsx';
import { WORDS } from './common/words.ts';

/** Who is on the stage, to choose whose panel shows, and who else could be. */
export function CharacterPicker({ view, character, listed }: PanelProps & { listed: ListedCharacter[] }): JSX.Element {
  const [isInviting, setInviting] = useState(false);
  const onStage = charactersIn(view, listed);
  const hasRoom = onStage.length < MAX_CHARACTERS;

  async function invite(id: string): Promise<void> {
    setInviting(false);
    const after = await editScene({ do: 'addCharacter', id });
    if (after) selectedKey.set(after.keys[after.keys.length - 1]);
  }

  return (
    <section class="character-picker" aria-label={say(WORDS.onStage)}>
      {onStage.map((who, place) => (
        <button
          key={view.keys[place]}
          type="button"
          aria-pressed={place === character}
          onClick={() => selectedKey.set(view.keys[place])}
        >
          <Portrait of={who} isStill />
          <span>
            <b>{who.name}</b>
            <small>{nameOf(view, usedBy(view.scene, place))}</small>
          </span>
        </button>
      ))}
      {hasRoom && (
        <button
          type="button"
          class="invitation"
          aria-label={say(WORDS.invite)}
          title={say(WORDS.invite)}
          aria-expanded={isInviting}
          onClick={() => setInviting(!isInviting)}
        >
          <Icon icon={isInviting ? 'close' : 'add'} />
        </button>
      )}
      {hasRoom &&
        isInviting &&
        listed.map((who) => (
          <button
            key={who.id}
            type="button"
            class="invitation"
            aria-label={labelFor(WORDS.invite, who.name)}
            onClick={() => invite(who.id)}
          >
            <Portrait of={who} isStill />
            <span>{who.name}</span>
          </button>
        ))}
    </section>
  );
}
