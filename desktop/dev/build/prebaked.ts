// Baking the built-in characters would nearly double the time to the first frame, so the bundle holds the results.
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';

const BAKED_MODULES = /shared[\\/]characters[\\/](rigs|routines|sprite-effects)\.ts$/;
/** A record with more text than this is unpacked a member at a time, as each is first used. */
const LARGE_CHARACTERS = 10_000;

const UNPACKING = `
const unpack = (text) => JSON.parse(text, text.includes('"$words"') ? revive : undefined);
const revive = (_, value) => (value?.$words ? Uint16Array.from(value.$words) : value);
const keep = (owner, key, value) => Object.defineProperty(owner, key, { value })[key];
`;

function textOf(value: unknown): string {
  return JSON.stringify(value, (_, member) => {
    if (member instanceof Uint16Array) return { $words: [...member] };
    if (ArrayBuffer.isView(member)) throw new Error(`A baked ${member.constructor.name} cannot be bundled`);
    return member;
  });
}

function expressionFor(value: unknown): string {
  const text = textOf(value);
  if (text.length < LARGE_CHARACTERS || Array.isArray(value)) return `unpack(${JSON.stringify(text)})`;
  const getters = Object.entries(value as object).map(([key, member]) => {
    const name = JSON.stringify(key);
    return `get ${name}() { return keep(this, ${name}, ${expressionFor(member)}); }`;
  });
  return `{ ${getters.join(', ')} }`;
}

export const prebaked: Plugin = {
  name: 'prebaked',
  setup(build) {
    build.onLoad({ filter: BAKED_MODULES }, async ({ path }) => {
      const values = Object.entries(await import(pathToFileURL(path).href));
      const exports = values.map(([name, value]) => `export const ${name} = ${expressionFor(value)};`);
      return { contents: [UNPACKING, ...exports].join('\n') };
    });
  },
};
