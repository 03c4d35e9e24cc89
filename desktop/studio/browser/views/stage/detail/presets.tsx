import type { JSX } from 'preact';
import { MAX_PRESET_NAME } from '../../../features/motions/scene-state.ts';
import { askInTurn } from '../../shell/calls.ts';
import { confirmLoss } from '../../shell/confirm.tsx';
import { IconButton } from '../../shell/controls.tsx';
import { TextBox } from '../../shell/text-box.tsx';
import { say } from '../../shell/words.ts';
import { ORDER } from '../protocol.ts';
import { labelFor, Section } from '../rows.tsx';
import { order, requireShortName } from '../scene.ts';
import { WORDS } from '../words.ts';
import type { Tuned } from './tuned.ts';

export function Presets({ view, tuning, change }: Tuned): JSX.Element {
  const { presets } = view.scene;

  async function save(typed: string): Promise<boolean> {
    const name = typed.normalize();
    requireShortName(name, MAX_PRESET_NAME);
    const wish = { do: 'savePreset', name, tuning } as const;
    const isTaken = presets.some((preset) => preset.name === name);
    const question = { title: labelFor(WORDS.replace, name), detail: say(WORDS.presetReplacement) };
    if (isTaken) confirmLoss({ ...question, yes: say(WORDS.replace), onYes: () => order(wish) });
    else await askInTurn(ORDER, wish);
    return !isTaken;
  }

  function remove(name: string): void {
    const question = { title: labelFor(WORDS.delete, name), detail: say(WORDS.presetDeletion) };
    confirmLoss({ ...question, yes: say(WORDS.delete), onYes: () => order({ do: 'deletePreset', name }) });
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
