import { until } from '../until.ts';

/** Every text that a client has sent to the mock model in this check. */
export const heard = new Set<string>();

/** Waits until the model has been sent such a text, and gives the part that matches. */
export async function modelReads(pattern: RegExp): Promise<string> {
  const found = (): string | undefined => [...heard].map((text) => pattern.exec(text)?.[0]).find(Boolean);
  await until(`the model to read ${pattern}`, () => found() !== undefined);
  return found() as string;
}
