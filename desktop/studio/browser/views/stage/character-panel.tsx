import type { JSX } from 'preact';
import { characterActionsFor } from '../../../../../shared/motion/rows.ts';
import { THE_PET } from '../../../../../shared/motion/scene.ts';
import { MOTION_PHRASES } from '../../../../../shared/ui/phrases/motion-phrases.ts';
import { choiceOf, usedBy } from '../../../../features/motions/scene-state.ts';
import type { ListedCharacter } from '../../../protocol/characters.ts';
import { say } from '../../core/words.ts';
import { editScene, type PanelProps } from '../../state/scene.ts';
import { IconButton } from '../../widgets/controls.tsx';
import { Caption, isInUse, LoadedSections, Mark, type RowProps, stepBetweenRows } from './common/rows.tsx';
import { WORDS } from './common/words.ts';

function ChoiceRow(row: RowProps): JSX.Element {
  const { view, character, motion } = row;
  const choice = choiceOf(view.scene.characters[character]);
  const actions = characterActionsFor(motion, choice, usedBy(view.scene, character));
  const isPinned = actions.includes('unpin');
  const isUsed = isInUse(row);
  const edit = (action: 'use' | 'pin' | 'unpin'): unknown => editScene({ do: action, character, motion });
  return (
    <li class="row" data-in-use={isUsed}>
      <button type="button" class="row-main" aria-pressed={isUsed} onClick={() => edit('use')}>
        <Mark {...row} />
        <Caption {...row} />
      </button>
      {(isPinned || actions.includes('pin')) && (
        <IconButton
          icon="pin"
          label={isPinned ? say(MOTION_PHRASES.unpin) : `${say(MOTION_PHRASES.pin)}: ${say(WORDS.pinHint)}`}
          isPressed={isPinned}
          onClick={() => edit(isPinned ? 'unpin' : 'pin')}
        />
      )}
      {actions.includes('follow') && (
        <IconButton
          icon="follow"
          label={say(MOTION_PHRASES.follow)}
          onClick={() => editScene({ do: 'follow', character })}
        />
      )}
    </li>
  );
}

/** Which motion one character uses. */
export function CharacterPanel({ who, ...panel }: PanelProps & { who: ListedCharacter }): JSX.Element {
  const { character } = panel;
  const sendOff = (): unknown => editScene({ do: 'removeCharacter', character });
  return (
    <section
      class="card panel character-panel"
      aria-label={say(MOTION_PHRASES.characterPanel)}
      onKeyDown={stepBetweenRows}
    >
      <header>
        <h2>{who.name}</h2>
        {who.kind === 'sprites' && <small>{say(MOTION_PHRASES.rootOnly)}</small>}
        {character !== THE_PET && <IconButton icon="close" label={say(WORDS.sendOff)} onClick={sendOff} />}
      </header>
      <LoadedSections {...panel} Row={ChoiceRow} />
    </section>
  );
}
