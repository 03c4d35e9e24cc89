import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEGREE } from '../../../../../../shared/maths/fixed.ts';
import { type Bone, EYES, MOUTHS } from '../../../../../../shared/rig/pose.ts';
import { MOTION_PHRASES } from '../../../../../../shared/ui/phrases/motion-phrases.ts';
import { TranslatedError } from '../../../../../base/translated-error.ts';
import { CHARACTERS } from '../../../../protocol/characters.ts';
import { type HeldPose, tripleOf } from '../../../../protocol/held-pose.ts';
import { MAX_POSE_NAME, SAVE_POSE } from '../../../../protocol/media.ts';
import { askInTurn } from '../../../client/calls.ts';
import { useTopic } from '../../../client/feed.ts';
import { useStore } from '../../../core/store.ts';
import { type Phrase, say } from '../../../core/words.ts';
import { viewAt } from '../../../state/camera.ts';
import { heldPoses, holdPose, takePose } from '../../../state/poses.ts';
import type { PanelProps } from '../../../state/scene.ts';
import { Button, Field, LabelledSlider, Select } from '../../../widgets/controls.tsx';
import { requireShortName, TextBox } from '../../../widgets/text-box.tsx';
import { exportPng } from '../canvas/export-png.ts';
import { performersAt } from '../canvas/performers.ts';
import { AXIS_WORDS, BONE_WORDS } from '../common/bone-words.ts';
import type { ListedMenuPage } from '../common/menu-page.ts';
import { MediaList } from './controls.tsx';
import { EYES_WORDS, MOUTH_WORDS, WORDS } from './words.ts';

const POSED_BONES = (Object.keys(BONE_WORDS) as Bone[]).filter((bone) => bone !== 'floor');

interface FaceSelectProps<T> {
  label: Phrase;
  all: readonly T[];
  words: Record<T & string, Phrase>;
  value?: T;
  onChange(value: T | undefined): void;
}

function FaceSelect<T extends string>({ label, all, words, value, onChange }: FaceSelectProps<T>): JSX.Element {
  const options = [
    { value: '' as const, label: say(WORDS.asPlayed) },
    ...all.map((each) => ({ value: each, label: say(words[each]) })),
  ];
  return (
    <Field label={say(label)}>
      <Select<T | ''>
        label={say(label)}
        value={value ?? ''}
        options={options}
        onChange={(chosen) => onChange(chosen || undefined)}
      />
    </Field>
  );
}

function savePose(name: string, pose?: HeldPose): Promise<void> {
  if (!pose) throw new TranslatedError(WORDS.notPosed);
  requireShortName(name, MAX_POSE_NAME);
  return askInTurn(SAVE_POSE, { name, pose });
}

function PoseStudio({ view, character }: PanelProps): JSX.Element {
  const listed = useTopic(CHARACTERS) ?? [];
  const held = useStore(heldPoses)[view.keys[character]];
  const [bone, setBone] = useState<Bone>('armL');
  const performerNow = () => (listed.length > 0 ? performersAt(view, listed, Date.now())[character] : undefined);
  const art = performerNow()?.art;
  const rest = art?.kind === 'rig' ? art.rig.clips.idle.keys[0].pose.turns[bone] : { x: 0, y: 0, z: 0 };
  const angles = held?.turns[bone] ?? tripleOf(rest, DEGREE);
  const change = (changes: Partial<HeldPose>): void => holdPose({ turns: {}, ...held, ...changes });

  function download(): void {
    const performer = performerNow();
    if (performer) exportPng(performer, viewAt(view, Date.now()));
  }

  return (
    <>
      <small>{say(art?.kind === 'sprites' ? MOTION_PHRASES.rootOnly : WORDS.poseHint)}</small>
      <div class="stack tool">
        <Select<Bone>
          label={say(WORDS.bone)}
          value={bone}
          options={POSED_BONES.map((each) => ({
            value: each,
            label: `${say(BONE_WORDS[each])}${held?.turns[each] ? ' •' : ''}`,
          }))}
          onChange={setBone}
        />
        {AXIS_WORDS.map((words, axis) => (
          <LabelledSlider
            key={`${bone} ${words.en}`}
            label={say(words)}
            min={-180}
            max={180}
            value={angles[axis]}
            format={(degrees) => `${degrees}°`}
            onChange={(degrees) => change({ turns: { ...held?.turns, [bone]: angles.with(axis, degrees) } })}
          />
        ))}
        <FaceSelect
          label={WORDS.eyes}
          all={EYES}
          words={EYES_WORDS}
          value={held?.eyes}
          onChange={(eyes) => change({ eyes })}
        />
        <FaceSelect
          label={WORDS.mouth}
          all={MOUTHS}
          words={MOUTH_WORDS}
          value={held?.mouth}
          onChange={(mouth) => change({ mouth })}
        />
        <div class="cluster">
          <Button icon="follow" disabled={!held} onClick={() => holdPose(undefined)}>
            {say(WORDS.release)}
          </Button>
          <Button icon="camera" onClick={download}>
            {say(WORDS.exportPng)}
          </Button>
        </div>
        <TextBox
          label={say(WORDS.poseName)}
          placeholder={say(WORDS.poseName)}
          action={say(WORDS.save)}
          onSubmit={(name) => savePose(name, held)}
        />
      </div>
      <MediaList
        kind="pose"
        words={{ title: WORDS.poses, empty: WORDS.noPoses, add: WORDS.addPose }}
        accept=".vpd"
        onChoose={takePose}
      />
    </>
  );
}

export const posePage: ListedMenuPage = { title: WORDS.poseStudio, icon: 'pose', Content: PoseStudio };
