import type { JSX } from 'preact';
import type { ListedPage } from '../../motions/page.ts';
import { Field, Switch } from '../../shell/controls.tsx';
import { useStore } from '../../shell/store.ts';
import { say } from '../../shell/words.ts';
import { WORDS } from '../words.ts';
import { isGazing } from './gaze.ts';

function GazeTool(): JSX.Element {
  const label = say(WORDS.follows);
  return (
    <div class="tool">
      <Field label={label} hint={say(WORDS.followsHint)}>
        <Switch label={label} value={useStore(isGazing)} onChange={(isOn) => isGazing.set(isOn)} />
      </Field>
    </div>
  );
}

export const gazePage: ListedPage = { title: WORDS.gaze, icon: 'eye', Content: GazeTool };
