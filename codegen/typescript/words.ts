import { declarationsOf, type Module } from '../compiler/model.ts';

export const NOTICE = '// Generated from shared/ by `npm run gen`. Do not edit.';

/** `CoarseState` becomes `COARSE_STATE`. */
export function constantName(typeName: string): string {
  return typeName.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toUpperCase();
}

export function docComment(comment: string[], margin = ''): string {
  return comment.length > 0 ? `${margin}/** ${comment.join(' ').replaceAll('*/', '*\\/')} */\n` : '';
}

/** Every union of words, with its names and a guard for input from outside. */
export function typescriptWords(modules: Module[]): string {
  const enums = declarationsOf(modules).filter((each) => each.kind === 'enum');
  const blocks = enums.map(({ name, words, comment }) => {
    const names = `${constantName(name)}_NAMES`;
    return `${docComment(comment)}export type ${name} = (typeof ${names})[number];
export const ${names} = [
${words.map((word) => `  ${JSON.stringify(word)},`).join('\n')}
] as const;

export function is${name}(value: unknown): value is ${name} {
  return (${names} as readonly unknown[]).includes(value);
}`;
  });
  return `${[NOTICE, ...blocks].join('\n\n')}\n`;
}
