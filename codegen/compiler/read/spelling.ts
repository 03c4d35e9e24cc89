// Names and strings that could not be written in C++ as they are.
import type { Node } from 'ts-morph';
import { refuse } from '../refusal.ts';

/** GCC 8 reads only ASCII names. C++ reserves `__` and `_X`, and the generator a final `_`. */
const PORTABLE_NAME = /^(_|(_?[a-z]|[A-Z])(_?[A-Za-z\d])*)$/;

export function isPortableName(name: string): boolean {
  return PORTABLE_NAME.test(name);
}

export function portableNameOf(node: Node & { getName(): string | undefined }): string {
  const name = node.getName() ?? '';
  if (!isPortableName(name)) refuse('spelling', node);
  return name;
}

/** Types begin with a capital and nothing else does in C++, so that no variable or member can hide one. */
export function typeNameOf(node: Node & { getName(): string | undefined }): string {
  return /^[A-Z]/.test(node.getName() ?? '') ? portableNameOf(node) : refuse('spelling', node);
}

/** A zero would end the string in C++, and half a surrogate pair has no UTF-8. */
export function portableString(text: string, node: Node): string {
  if (/[\0\p{Surrogate}]/u.test(text)) refuse('string', node);
  return text;
}
