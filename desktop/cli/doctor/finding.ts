/** What one check has found. A `note` is worth knowing, and only `fail` makes the doctor exit with 1. */
export interface Finding {
  check: string;
  verdict: 'ok' | 'note' | 'fail';
  /** What is so, and unless that is well, what to do. */
  text: string;
}

const withVerdict =
  (verdict: Finding['verdict']) =>
  (check: string, text: string): Finding => ({ check, verdict, text });

export const ok = withVerdict('ok');
export const note = withVerdict('note');
export const fail = withVerdict('fail');

/** Twinpet's errors name their cause and remedy, so one that a check throws is its finding. */
export async function orFail<T>(check: string, find: () => T | Promise<T>): Promise<T | Finding> {
  try {
    return await find();
  } catch (error) {
    return fail(check, (error as Error).message);
  }
}
