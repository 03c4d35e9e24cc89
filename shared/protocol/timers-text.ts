// Timers as text, such as `joy=1200 hearts=800`. They go by name, so that a release can add one.
import { Text } from '../runtime/text.ts';
import { DAY_MS } from '../spec/limits.ts';
import { numberText } from '../text/number-text.ts';
import type { TIMERS_BYTES } from './snapshot.ts';

const DIGIT_ZERO = 0x30;
const TIMER_GAP = 0x20;
const TIMER_NAME_BYTES = 24;

/** A timer at 0 is left out. */
export function appendTimer(timers: Text<typeof TIMERS_BYTES>, name: string, ms: number): void {
  if (ms === 0) return;
  if (timers.length > 0) timers.append(' ');
  timers.append(name);
  timers.append('=');
  timers.append(numberText(ms, 0));
}

function numberFrom(timers: Text<typeof TIMERS_BYTES>, from: number): number {
  let ms = 0;
  for (let at = from; at < timers.length; at++) {
    const digit = timers.byteAt(at) - DIGIT_ZERO;
    if (digit < 0 || digit > 9) break;
    ms = Math.min(ms * 10 + digit, DAY_MS);
  }
  return ms;
}

/** 0 if it is not there. The text may be anything at all. */
export function timerIn(timers: Text<typeof TIMERS_BYTES>, name: string): number {
  const sought: Text<typeof TIMER_NAME_BYTES> = new Text(TIMER_NAME_BYTES, name);
  sought.append('=');
  for (let at = 0; at + sought.length <= timers.length; at++) {
    if (at > 0 && timers.byteAt(at - 1) !== TIMER_GAP) continue;
    let same = 0;
    while (same < sought.length && timers.byteAt(at + same) === sought.byteAt(same)) same++;
    if (same === sought.length) return numberFrom(timers, at + same);
  }
  return 0;
}
