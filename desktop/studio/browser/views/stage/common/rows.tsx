// What the two panels are made of, so that they cannot differ.
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { LOADED_SECTIONS, loadedIn } from '../../../../../../shared/motion/rows.ts';
import { MOTION_PHRASES } from '../../../../../../shared/ui/phrases/motion-phrases.ts';
import { ruledPart, usedBy } from '../../../../../features/motions/scene-state.ts';
import { type Phrase, say } from '../../../core/words.ts';
import { nameOf, type PanelProps } from '../../../state/scene.ts';
import { Badge } from '../../../widgets/controls.tsx';

export type RowProps = PanelProps & { motion: number };

export function Section({ title, children }: { title: Phrase; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section class="stack panel-section" aria-labelledby={id}>
      <h3 id={id}>{say(title)}</h3>
      {children}
    </section>
  );
}

/** In place of rows. It does nothing. */
export function Hint({ children }: { children: string }): JSX.Element {
  return (
    <button type="button" class="row-main hint" disabled>
      {children}
    </button>
  );
}

export function LoadedSections({ Row, ...panel }: PanelProps & { Row(row: RowProps): JSX.Element }): JSX.Element {
  const scene = ruledPart(panel.view.scene);
  const list = (motions: number[]): JSX.Element => (
    <ul>
      {motions.map((motion) => (
        <Row key={motion} {...panel} motion={motion} />
      ))}
    </ul>
  );
  return (
    <>
      {LOADED_SECTIONS.map((section) => {
        const motions = [...loadedIn(scene, section)];
        return (
          <Section key={section} title={MOTION_PHRASES[section]}>
            {motions.length > 0 ? list(motions) : <Hint>{say(MOTION_PHRASES.noFiles)}</Hint>}
          </Section>
        );
      })}
    </>
  );
}

export const isInUse = ({ view, character, motion }: RowProps): boolean => usedBy(view.scene, character) === motion;

export function Mark(row: RowProps): JSX.Element {
  return (
    <span class="mark" aria-hidden="true">
      {isInUse(row) ? '◉' : '○'}
    </span>
  );
}

export function Caption(row: RowProps): JSX.Element {
  const name = nameOf(row.view, row.motion);
  return (
    <span class="cluster caption">
      <span class="row-name">{name}</span>
      <span class="badges">
        {isInUse(row) && <Badge hue="accent">{say(MOTION_PHRASES.inUse)}</Badge>}
        {row.view.scene.defaultMotion === row.motion && <Badge hue="sea">{say(MOTION_PHRASES.default)}</Badge>}
      </span>
    </span>
  );
}

/** What a button does, and to what. */
export const labelFor = (command: Phrase, name: string): string => `${say(command)}: ${name}`;

/** Up and down go from row to row, which is quicker than Tab. */
export function stepBetweenRows(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const row = (event.target as Element).closest('.row');
  if (!step || !row) return;
  const rows = [...(event.currentTarget as Element).querySelectorAll('.row')];
  const next = rows[rows.indexOf(row) + step];
  (next?.querySelector<HTMLElement>('button.row-main') ?? next?.querySelector('button'))?.focus();
  event.preventDefault();
}
