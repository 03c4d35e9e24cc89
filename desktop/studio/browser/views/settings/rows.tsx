// One line of a section of the settings, for each kind of value. Its `name` is the setting's dotted key.

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Phrase, say, sayLength } from '../../core/words.ts';
import { changeSetting, submitSetting, useSetting } from '../../state/settings.ts';
import { Field, IconButton, Segments, Select, Slider, Switch } from '../../widgets/controls.tsx';
import { TextBox } from '../../widgets/text-box.tsx';
import { WORDS } from './words.ts';

const LENGTHS_MS = [1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 60, 120, 300, 600, 1800, 3600, 86_400].map((s) => s * 1000);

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

/** A text that has a default gets it back by a button, or by being emptied unless it `mayBeEmpty`. */
export function TextRow({
  placeholder,
  mayBeEmpty,
  ...row
}: RowProps & { placeholder?: string; mayBeEmpty?: boolean }): JSX.Element {
  const { name, label } = row;
  const usual = String(useSetting(name)?.field.default ?? '');
  /** A new box drops a refused text. */
  const [resets, setResets] = useState(0);
  const reset = (): unknown => changeSetting(name, usual).then(() => setResets(resets + 1));
  return (
    <Row {...row}>
      {({ text }) => (
        <>
          {usual && text !== usual && <IconButton icon="follow" label={say(WORDS.reset)(say(label))} onClick={reset} />}
          <TextBox
            key={resets}
            label={say(label)}
            value={text}
            placeholder={placeholder ?? usual}
            onSubmit={(typed) => submitSetting(name, label, mayBeEmpty ? typed : typed || usual)}
          />
        </>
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
