import type { z } from 'zod';
import type { Home } from './home.ts';

/** Nothing if there is no such file. Throws, naming the file, if it is not what the schema describes. */
export function readJson<T>(home: Home, name: string, schema: z.ZodType<T>): T | undefined {
  const bytes = home.read(name);
  if (!bytes) return undefined;
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    throw new Error(`Cannot use ${home.pathOf(name)}: it is damaged, or from a newer release.`);
  }
}
