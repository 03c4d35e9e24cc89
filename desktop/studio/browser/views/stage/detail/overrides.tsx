import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Bone } from '../../../../../../shared/rig/pose.ts';
import { MOST_OFFSET_DEGREES } from '../../../../../features/motions/scene-state.ts';
import { say } from '../../../core/words.ts';
import { Button, LabelledSlider, Segments, Select } from '../../../widgets/controls.tsx';
import { AXIS_WORDS, BONE_WORDS } from '../common/bone-words.ts';
import { Section } from '../common/rows.tsx';
import { WORDS } from '../common/words.ts';
import type { TuningProps } from './tuning-props.ts';

type Angles = [number, number, number];

const STRAIGHT: Angles = [0, 0, 0];
const [LEFT_HAND, RIGHT_HAND, ...OTHERS] = Object.keys(BONE_WORDS) as Bone[];

export function BoneOverrides({ tuning, change }: TuningProps): JSX.Element {
  const [chosen, setChosen] = useState<Bone | 'other'>(LEFT_HAND);
  const [other, setOther] = useState(OTHERS[0]);
  const bone = chosen === 'other' ? other : chosen;
  const isTurned = (each: Bone): boolean => tuning.offsets[each]?.some(Boolean) ?? false;
  const marked = (label: string, bones: Bone[]): string => (bones.some(isTurned) ? `${label} •` : label);
  const optionFor = (each: Bone): { value: Bone; label: string } => ({
    value: each,
    label: marked(say(BONE_WORDS[each]), [each]),
  });
  const turn = (axis: number, degrees: number): void =>
    change(({ offsets }) => ({ offsets: { ...offsets, [bone]: (offsets[bone] ?? STRAIGHT).with(axis, degrees) } }));
  const straighten = (): void => change(({ offsets }) => ({ offsets: { ...offsets, [bone]: undefined } }));
  return (
    <Section title={WORDS.overrides}>
      <Segments<Bone | 'other'>
        label={say(WORDS.overrides)}
        value={chosen}
        options={[
          optionFor(LEFT_HAND),
          optionFor(RIGHT_HAND),
          { value: 'other', label: marked(say(WORDS.otherBone), OTHERS) },
        ]}
        onChange={setChosen}
      />
      {chosen === 'other' && (
        <Select<Bone> label={say(WORDS.otherBone)} value={other} options={OTHERS.map(optionFor)} onChange={setOther} />
      )}
      {AXIS_WORDS.map((words, axis) => (
        <LabelledSlider
          key={`${bone} ${words.en}`}
          label={say(words)}
          min={-MOST_OFFSET_DEGREES}
          max={MOST_OFFSET_DEGREES}
          step={5}
          value={(tuning.offsets[bone] ?? STRAIGHT)[axis]}
          format={(degrees) => `${degrees}°`}
          onChange={(degrees) => turn(axis, degrees)}
        />
      ))}
      {isTurned(bone) && (
        <Button look="quiet" icon="follow" onClick={straighten}>
          {say(WORDS.reset)}
        </Button>
      )}
    </Section>
  );
}
