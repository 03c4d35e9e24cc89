import type { JSX } from 'preact';
import { MAX_PRESET_NAME } from '../../../../../features/motions/scene-state.ts';
import { EDIT_SCENE } from '../../../../protocol/scene.ts';
import { askInTurn } from '../../../client/calls.ts';
import { say } from '../../../core/words.ts';
import { editScene } from '../../../state/scene.ts';
import { confirmLoss } from '../../../widgets/confirm.tsx';
import { IconButton } from '../../../widgets/controls.tsx';
import { requireShortName, TextBox } from '../../../widgets/text-box.tsx';
import { labelFor, Section } from '../common/rows.tsx';
import { WORDS } from '../common/words.ts';
import type { TuningProps } from './tuning-props.ts';

export function Presets({ view, tuning, change }: TuningProps): JSX.Element {
  const { presets } = view.scene;

  async function save(typed: string): Promise<boolean> {
    const name = typed.normalize();
    requireShortName(name, MAX_PRESET_NAME);
    const edit = { do: 'savePreset', name, tuning } as const;
    const isTaken = presets.some((preset) => preset.name === name);
    const question = { title: labelFor(WORDS.replace, name), detail: say(WORDS.presetReplacement) };
    if (isTaken) confirmLoss({ ...question, yes: say(WORDS.replace), onYes: () => editScene(edit) });
    else await askInTurn(EDIT_SCENE, edit);
    return !isTaken;
  }

  function remove(name: string): void {
    const question = { title: labelFor(WORDS.delete, name), detail: say(WORDS.presetDeletion) };
    confirmLoss({ ...question, yes: say(WORDS.delete), onYes: () => editScene({ do: 'deletePreset', name }) });
  }

  return (
    <Section title={WORDS.presets}>
      <ul hidden={presets.length === 0}>
        {presets.map(({ name, tuning: saved }) => (
          <li key={name} class="row">
            <button
              type="button"
              class="row-main"
              aria-label={labelFor(WORDS.apply, name)}
              onClick={() => change(() => saved)}
            >
              <span class="row-name">{name}</span>
              <small>{say(WORDS.apply)}</small>
            </button>
            <IconButton icon="trash" label={labelFor(WORDS.delete, name)} onClick={() => remove(name)} />
          </li>
        ))}
      </ul>
      <TextBox
        label={say(WORDS.presetName)}
        placeholder={say(WORDS.presetName)}
        action={say(WORDS.save)}
        onSubmit={save}
      />
    </Section>
  );
}
