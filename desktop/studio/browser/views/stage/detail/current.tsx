import type { JSX } from 'preact';
import { type MotionEntry, tuningOwner } from '../../../../../features/motions/scene-state.ts';
import { useNow } from '../../../core/clock.ts';
import { say } from '../../../core/words.ts';
import { clockText, editScene, entryOf, lengthOf, playheadAt, seekBy } from '../../../state/scene.ts';
import { IconButton, Slider } from '../../../widgets/controls.tsx';
import { Caption, isInUse, type RowProps, Section } from '../common/rows.tsx';
import { WORDS } from '../common/words.ts';

const SEEK_STEP_MS = 100;
/** While it plays, an arrow key goes this far, or a quarter of the way through a short motion. */
const ARROW_STEP_MS = 5000;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** Playing or seeking a motion that is not in use puts it in use. */
function Transport(row: RowProps): JSX.Element {
  const { view, character, motion } = row;
  const nowMs = useNow(SEEK_STEP_MS);
  const { atMs, isPaused } = isInUse(row) ? playheadAt(view, character, nowMs) : { atMs: 0, isPaused: true };
  const command = isPaused ? 'play' : 'pause';
  const toggle = (): unknown => editScene({ do: command, character, motion });
  const lengthMs = lengthOf(view, motion);

  function stepByArrow(event: KeyboardEvent): void {
    if (isPaused || !ARROWS[event.key] || event.altKey) return;
    event.preventDefault();
    seekBy(character, motion, ARROWS[event.key] * Math.min(ARROW_STEP_MS, Math.ceil(lengthMs / 4)));
  }

  return (
    <div class="transport" onKeyDownCapture={stepByArrow}>
      <IconButton icon={command} label={say(WORDS[command])} onClick={toggle} />
      <Slider
        label={say(WORDS.position)}
        min={0}
        max={lengthMs}
        step={SEEK_STEP_MS}
        value={atMs}
        format={(ms) => `${clockText(ms)} / ${clockText(lengthMs)}`}
        onChange={(ms) => editScene({ do: 'seek', character, motion, atMs: ms })}
      />
    </div>
  );
}

function LeftOut({ bones, morphs }: MotionEntry['leftOut']): JSX.Element | null {
  if (bones.length + morphs.length === 0) return null;
  return (
    <details>
      <summary>{say(WORDS.leftOut)(bones.length, morphs.length)}</summary>
      <p lang="ja">{bones.join('、')}</p>
      <p lang="ja">{morphs.join('、')}</p>
    </details>
  );
}

export function CurrentMotion(row: RowProps): JSX.Element {
  const { view, character, motion } = row;
  const entry = entryOf(view, motion);
  return (
    <Section title={WORDS.current}>
      <p class="current-name">
        <Caption {...row} />
      </p>
      <Transport {...row} />
      <small>{say(tuningOwner(view.scene, character, motion) === view.scene ? WORDS.shared : WORDS.own)}</small>
      {entry && <LeftOut {...entry.leftOut} />}
    </Section>
  );
}
