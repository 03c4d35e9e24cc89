// One line of a section of the settings, for each kind of value. A setting is named by its dotted key.
import type { ComponentChildren, JSX } from 'preact';
import { askInTurn, send } from '../shell/calls.ts';
import { Field, Segments, Select, Slider, Switch } from '../shell/controls.tsx';
import { useNews } from '../shell/news.ts';
import { TextBox } from '../shell/text-box.tsx';
import { tell } from '../shell/toasts.tsx';
import { type Phrase, say, sayLength } from '../shell/words.ts';
import { SET_SETTING, SETTINGS, type ShownSetting } from './protocol.ts';

const LENGTHS_MS = [1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 60, 120, 300, 600, 1800, 3600, 86_400].map((s) => s * 1000);

export function useSetting(key: string): ShownSetting | undefined {
  return useNews(SETTINGS)?.settings[key];
}

export async function changeSetting(key: string, value: string | number | boolean): Promise<void> {
  const lines = await send(SET_SETTING, { key, text: String(value) });
  if (lines?.length) tell(lines.join('\n'));
}

interface RowProps {
  name: string;
  label: Phrase;
  hint?: Phrase;
}

interface Shown {
  text: string;
  range: { min: number; max: number };
  control: { label: string; onChange(value: string | number | boolean): void };
}

function Row({
  name,
  label,
  hint,
  children,
}: RowProps & { children(shown: Shown): ComponentChildren }): JSX.Element | null {
  const setting = useSetting(name);
  if (!setting) return null;
  const { field, text } = setting;
  const { min, max } = field.kind === 'number' ? field : { min: 0, max: 0 };
  return (
    <div data-setting={name}>
      <Field label={say(label)} hint={hint && say(hint)}>
        {children({
          text,
          range: { min, max },
          control: { label: say(label), onChange: (value) => changeSetting(name, value) },
        })}
      </Field>
    </div>
  );
}

export function FlagRow(row: RowProps): JSX.Element {
  return <Row {...row}>{({ text, control }) => <Switch {...control} value={text === 'true'} />}</Row>;
}

export function TextRow({ placeholder, ...row }: RowProps & { placeholder?: string }): JSX.Element {
  return (
    <Row {...row}>
      {({ text, control }) => (
        <TextBox
          label={control.label}
          value={text}
          placeholder={placeholder}
          onSubmit={(typed) => askInTurn(SET_SETTING, { key: row.name, text: typed })}
        />
      )}
    </Row>
  );
}

/** `options` gives the label of each value. */
export function ChoiceRow({ options, ...row }: RowProps & { options: Record<string, string> }): JSX.Element {
  const listed = Object.entries(options).map(([value, label]) => ({ value, label }));
  return <Row {...row}>{({ text, control }) => <Segments {...control} value={text} options={listed} />}</Row>;
}

export function PercentRow(row: RowProps): JSX.Element {
  return (
    <Row {...row}>
      {({ text, range, control }) => (
        <Slider {...control} {...range} value={Number(text)} format={(percent) => `${percent}%`} />
      )}
    </Row>
  );
}

/** Offers round lengths of time, and whatever odd one was set elsewhere. */
export function LengthRow(row: RowProps): JSX.Element {
  return (
    <Row {...row}>
      {({ text, range: { min, max }, control }) => {
        const lengths = [...new Set([...LENGTHS_MS.filter((ms) => ms >= min && ms <= max), Number(text)])];
        const options = lengths.sort((a, b) => a - b).map((ms) => ({ value: ms, label: sayLength(ms, 3) }));
        return <Select {...control} value={Number(text)} options={options} />;
      }}
    </Row>
  );
}
