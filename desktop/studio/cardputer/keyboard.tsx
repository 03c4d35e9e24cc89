import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { KEY_SIGNS, KEYS, type Key, SHIFTED_ROWS } from '../../../shared/spec/keyboard.ts';
import { isKey } from '../../generated/words.ts';
import { send } from '../shell/calls.ts';
import { SET_KEY } from './protocol.ts';

const CAPS: Partial<Record<Key, string>> = { esc: 'esc', backspace: 'del', up: '▲', left: '◀', down: '▼', right: '▶' };
const COMPUTER_KEYS: Record<string, Key> = { ' ': 'space', escape: 'esc', f2: 'fn', f4: 'tab' };

const signOf = (key: Key): string | undefined => KEY_SIGNS.find((each) => each.key === key)?.sign;

const shiftedKey = (sign: string): Key | undefined => KEYS[[...SHIFTED_ROWS.join('')].indexOf(sign)];

/** The Cardputer's key for one of the computer's. Tab, shortcuts, and keys aimed at a control stay the browser's. */
function keyFor({ key, target, ctrlKey, metaKey }: KeyboardEvent): Key | undefined {
  const name = key.toLowerCase().replace('arrow', '');
  const operatesButton = (target as Element).matches('button, a') && (name === ' ' || name === 'enter');
  if (name === 'tab' || ctrlKey || metaKey || operatesButton || target instanceof HTMLInputElement) return undefined;
  return isKey(name)
    ? name
    : (COMPUTER_KEYS[name] ?? KEY_SIGNS.find(({ sign }) => sign === name)?.key ?? shiftedKey(name));
}

export function Keyboard(): JSX.Element {
  /** By what holds each one down: a pointer, or a key of the computer. */
  const holders = useRef(new Map<string | number, Key>()).current;
  const [down, setDown] = useState<Key[]>([]);

  function hold(holder: string | number, key: Key): void {
    if (holders.has(holder)) return;
    holders.set(holder, key);
    setDown([...holders.values()]);
    send(SET_KEY, { key, down: true });
  }

  function letGo(holder: string | number): void {
    const key = holders.get(holder);
    if (!key) return;
    holders.delete(holder);
    setDown([...holders.values()]);
    send(SET_KEY, { key, down: false });
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    const onKeyDown = (event: KeyboardEvent): void => {
      const key = keyFor(event);
      if (!key) return;
      event.preventDefault();
      // As on the device, these keys type their signs unless Fn makes them arrows.
      if (event.key.startsWith('Arrow') && !event.altKey) hold(`${event.code}+fn`, 'fn');
      hold(event.code, key);
    };
    addEventListener('keydown', onKeyDown, listening);
    addEventListener('keyup', ({ code }) => [code, `${code}+fn`].forEach(letGo), listening);
    const letAllGo = (): void => [...holders.keys()].forEach(letGo);
    addEventListener('blur', letAllGo, listening);
    return () => {
      listening.abort();
      letAllGo();
    };
  }, []);

  return (
    <div class="keyboard">
      {KEYS.map((key) => (
        <button
          key={key}
          type="button"
          tabIndex={-1}
          aria-label={key}
          aria-pressed={down.includes(key)}
          onMouseDown={(event) => event.preventDefault()}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            hold(event.pointerId, key);
          }}
          onLostPointerCapture={({ pointerId }) => letGo(pointerId)}
        >
          {CAPS[key] ?? signOf(key) ?? key}
        </button>
      ))}
    </div>
  );
}
