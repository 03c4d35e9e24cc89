import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PRESET_NAME } from '../../../motions/scene-state.ts';
import { Button, IconButton } from '../../shell/controls.tsx';
import { say } from '../../shell/words.ts';
import { labelFor, Section } from '../rows.tsx';
import { order } from '../scene.ts';
import { WORDS } from '../words.ts';
import type { Tuned } from './tuned.ts';

export function Presets({ view, tuning, change }: Tuned): JSX.Element {
  const [typed, setTyped] = useState('');
  const { presets } = view.scene;

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (await order({ do: 'savePreset', name: typed.normalize(), tuning })) setTyped('');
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
            <IconButton
              icon="trash"
              label={labelFor(WORDS.delete, name)}
              onClick={() => order({ do: 'deletePreset', name })}
            />
          </li>
        ))}
      </ul>
      <form onSubmit={save}>
        <input
          aria-label={say(WORDS.presetName)}
          placeholder={say(WORDS.presetName)}
          maxLength={MAX_PRESET_NAME}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button type="submit" disabled={typed.trim() === ''}>
          {say(WORDS.save)}
        </Button>
      </form>
    </Section>
  );
}
