import type { JSX } from 'preact';
import { useStore } from '../../../core/store.ts';
import { say } from '../../../core/words.ts';
import { Field, Switch } from '../../../widgets/controls.tsx';
import { isGazing } from '../canvas/gaze.ts';
import type { ListedMenuPage } from '../common/menu-page.ts';
import { WORDS } from './words.ts';

function GazeTool(): JSX.Element {
  const label = say(WORDS.follows);
  return (
    <div class="stack tool">
      <Field label={label} hint={say(WORDS.followsHint)}>
        <Switch label={label} value={useStore(isGazing)} onChange={(isOn) => isGazing.set(isOn)} />
      </Field>
    </div>
  );
}

export const gazePage: ListedMenuPage = { title: WORDS.gaze, icon: 'eye', Content: GazeTool };
