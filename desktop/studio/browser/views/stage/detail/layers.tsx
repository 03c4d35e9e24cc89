import type { JSX } from 'preact';
import { MASKS } from '../../../../../../shared/spec/motions.ts';
import type { Tuning } from '../../../../../features/motions/scene-state.ts';
import { say } from '../../../core/words.ts';
import { nameOf } from '../../../state/scene.ts';
import { IconButton, LabelledSlider, Segments } from '../../../widgets/controls.tsx';
import { labelFor, Section } from '../common/rows.tsx';
import { MASK_WORDS, WORDS } from '../common/words.ts';
import type { TuningProps } from './tuning-props.ts';

type Layer = Tuning['layers'][number];

export function Layers({ view, tuning, change }: TuningProps): JSX.Element {
  const masks = MASKS.map((mask) => ({ value: mask, label: say(MASK_WORDS[mask]) }));
  const alter = (place: number, part: Partial<Layer>): void =>
    change(({ layers }) => ({ layers: layers.map((layer, at) => (at === place ? { ...layer, ...part } : layer)) }));
  return (
    <Section title={WORDS.layers}>
      {tuning.layers.map(({ motion, weight, mask }, place) => {
        const name = nameOf(view, motion);
        return (
          <div key={`${place} ${motion}`} class="stack layer">
            <div>
              <b class="row-name">{name}</b>
              <IconButton
                icon="close"
                label={labelFor(WORDS.remove, name)}
                onClick={() => change(({ layers }) => ({ layers: layers.toSpliced(place, 1) }))}
              />
            </div>
            <LabelledSlider
              caption={say(WORDS.weight)}
              label={labelFor(WORDS.weight, name)}
              min={0}
              max={100}
              value={weight}
              format={(percent) => `${percent}%`}
              onChange={(percent) => alter(place, { weight: percent })}
            />
            <Segments
              label={labelFor(WORDS.mask, name)}
              value={mask}
              options={masks}
              onChange={(chosen) => alter(place, { mask: chosen })}
            />
          </div>
        );
      })}
    </Section>
  );
}
