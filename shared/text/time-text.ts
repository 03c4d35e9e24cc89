import { div } from '../runtime/integer.ts';

/** `HH:MM`, or dashes while the time is unknown. */
export function timeText(minuteOfDay: number | undefined): string {
  if (minuteOfDay === undefined) return '--:--';
  const hour = div(minuteOfDay, 60);
  const minute = minuteOfDay % 60;
  return `${hour < 10 ? '0' : ''}${hour}:${minute < 10 ? '0' : ''}${minute}`;
}
