// The controls that every view is made of. Each is the browser's own underneath, and so works by keyboard.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './icons.tsx';
import './controls.css';

interface ButtonProps {
  children: ComponentChildren;
  onClick?(): void;
  icon?: IconName;
  look?: 'primary' | 'quiet';
  type?: 'submit';
  'aria-disabled'?: boolean;
  disabled?: boolean;
}

export function Button({ children, icon, look, type, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type={type ?? 'button'} class={`button ${look ?? ''}`} {...rest}>
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  isPressed?: boolean;
  isExpanded?: boolean;
}

export function IconButton({ icon, label, isPressed, isExpanded, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-pressed={isPressed}
      aria-expanded={isExpanded}
      {...rest}
    >
      <Icon icon={icon} />
    </button>
  );
}

interface FileButtonProps extends Pick<ButtonProps, 'children' | 'icon' | 'look'> {
  accept?: string;
  /** It asks for a folder, and gives all that is in it. */
  isForFolder?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ accept, isForFolder, onFiles, ...rest }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={accept}
        {...{ webkitdirectory: isForFolder }}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export type Hue = 'accent' | 'sea' | 'good' | 'warn';

export function Badge({ hue, children }: { hue?: Hue; children: ComponentChildren }): JSX.Element {
  return <span class={`badge ${hue ?? ''}`}>{children}</span>;
}

/** A line of a card: what something is called, and its control. */
export function Field(props: { label: string; hint?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="cluster field">
      <div>
        {props.label}
        {props.hint && <small>{props.hint}</small>}
      </div>
      {props.children}
    </div>
  );
}

interface Control<T> {
  /** For those who cannot see what stands beside it. */
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Switch({ label, value, onChange }: Control<boolean>): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-label={label}
      aria-checked={value}
      onClick={() => onChange(!value)}
    />
  );
}

/** What the user has just set shows until the server agrees, or has had time to. */
function useDraft<T>(value: T, onChange: (value: T) => void): [T, (draft: T) => void] {
  const [draft, setDraft] = useState<{ value: T }>();
  useEffect(() => {
    const timer = setTimeout(() => setDraft(undefined), 1000);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => setDraft((waiting) => (waiting?.value === value ? undefined : waiting)), [value]);
  function change(next: T): void {
    setDraft({ value: next });
    onChange(next);
  }

  return [draft ? draft.value : value, change];
}

interface Choosing<T> extends Control<T> {
  options: readonly { value: T; label: string }[];
}

/** One of a few, all in sight. */
export function Segments<T extends string | number>({ label, value, options, onChange }: Choosing<T>): JSX.Element {
  const name = useId();
  const [shown, choose] = useDraft(value, onChange);
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === shown} onChange={() => choose(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}

/** One of many. */
export function Select<T extends string | number>({ label, value, options, onChange }: Choosing<T>): JSX.Element {
  const [shown, choose] = useDraft(value, onChange);
  return (
    <select
      aria-label={label}
      value={shown}
      onChange={({ currentTarget }) => choose(options[currentTarget.selectedIndex].value)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

interface SliderProps extends Control<number> {
  min: number;
  max: number;
  step?: number;
  format?(value: number): string;
}

const REPORT_GAP_MS = 80;

/** Reports the first value at once, and then the latest after each gap. */
function useThrottled<T>(report: (value: T) => void): (value: T) => void {
  const state = useRef<{ isResting: boolean; next?: () => void }>({ isResting: false }).current;
  function flush(): void {
    const { next } = state;
    Object.assign(state, { isResting: next !== undefined, next: undefined });
    if (!next) return;
    next();
    setTimeout(flush, REPORT_GAP_MS);
  }
  return (value) => {
    state.next = () => report(value);
    if (!state.isResting) flush();
  };
}

/** It reports as it moves. */
export function Slider({ label, value, onChange, format = String, ...range }: SliderProps): JSX.Element {
  const [shown, change] = useDraft(value, useThrottled(onChange));
  const [from, to] = [Math.max(range.min, 0), shown].map((at) => (at - range.min) / (range.max - range.min));
  return (
    <div class="slider">
      <input
        type="range"
        aria-label={label}
        aria-valuetext={format(shown)}
        {...range}
        value={shown}
        style={{ '--from': Math.min(from, to), '--to': Math.max(from, to) }}
        onInput={({ currentTarget }) => change(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{format(shown)}</span>
    </div>
  );
}

/** With its label in sight, or a shorter `caption` in its place. */
export function LabelledSlider({ caption, ...slider }: SliderProps & { caption?: string }): JSX.Element {
  return (
    <div class="labelled-slider">
      {caption ?? slider.label}
      <Slider {...slider} />
    </div>
  );
}

/** In place of a list that has nothing in it. */
export function Empty(props: { icon: IconName; title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <Icon icon={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

/** By the second half of a double click, a button has become its opposite, or another has moved under the pointer. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest('button')) event.stopPropagation();
}
