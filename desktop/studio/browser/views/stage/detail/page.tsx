// The detail page: one layout for every motion.
import type { JSX } from 'preact';
import { isProcedural } from '../../../../../../shared/motion/scene.ts';
import { FASTEST_SPEED, NONE_MOTION, SLOWEST_SPEED, USUAL_SPEED } from '../../../../../../shared/spec/motions.ts';
import { tuningOf } from '../../../../../features/motions/scene-state.ts';
import { say } from '../../../core/words.ts';
import { editScene, nameOf, type PanelProps, tune } from '../../../state/scene.ts';
import { Segments, Slider } from '../../../widgets/controls.tsx';
import { type MenuPage, openPage } from '../common/menu-page.ts';
import { Hint, type RowProps, Section } from '../common/rows.tsx';
import { WORDS } from '../common/words.ts';
import { CurrentMotion } from './current.tsx';
import { Layers } from './layers.tsx';
import { BoneOverrides } from './overrides.tsx';
import { Presets } from './presets.tsx';
import type { TuningProps } from './tuning-props.ts';
import './style.css';

function Mode({ view, character, motion }: RowProps): JSX.Element {
  const modes = view.scene.loaded.filter((each) => isProcedural(each) && each !== NONE_MOTION);

  function choose(mode: number): void {
    editScene({ do: 'use', character, motion: mode });
    openPage.set(detailPage(mode));
  }

  const options = modes.map((mode) => ({ value: mode, label: nameOf(view, mode) }));
  return (
    <Section title={WORDS.mode}>
      {modes.length === 0 ? (
        <Hint>{say(WORDS.noModes)}</Hint>
      ) : (
        <Segments label={say(WORDS.mode)} value={motion} options={options} onChange={choose} />
      )}
    </Section>
  );
}

function Speed({ tuning, change }: TuningProps): JSX.Element {
  return (
    <Section title={WORDS.speed}>
      <Slider
        label={say(WORDS.speed)}
        min={SLOWEST_SPEED}
        max={FASTEST_SPEED}
        step={5}
        value={tuning.speed}
        format={(speed) => `${speed / USUAL_SPEED}×`}
        onChange={(speed) => change(() => ({ speed }))}
      />
    </Section>
  );
}

function Details(panel: PanelProps): JSX.Element {
  const { view, character } = panel;
  const motion = openPage.value?.motion ?? NONE_MOTION;
  const tuning = tuningOf(view.scene, character, motion);
  const tuned: TuningProps = { ...panel, motion, tuning, change: (change) => tune(character, motion, change) };
  return (
    <div key={character} class="details">
      <CurrentMotion {...tuned} />
      {tuning.layers.length > 0 && <Layers {...tuned} />}
      {isProcedural(motion) && <Mode {...tuned} />}
      <BoneOverrides {...tuned} />
      <Presets {...tuned} />
      <Speed {...tuned} />
    </div>
  );
}

export function detailPage(motion: number): MenuPage {
  return { title: WORDS.details, motion, Content: Details };
}
