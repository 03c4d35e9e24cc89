// What is slow to find out about a node, kept until its file changes, or a file that it imports however indirectly.
import type { Node, SourceFile } from 'ts-morph';

const memories = new WeakMap<SourceFile, Map<unknown, Map<Node, unknown>>>();

/** `find`, but asked only once about each node. Its answer may depend on nothing but that file and its imports. */
export function remembering<N extends Node, T>(find: (node: N) => T): (node: N) => T {
  return (node) => {
    const file = node.getSourceFile();
    const memory = memories.get(file) ?? new Map<unknown, Map<Node, unknown>>();
    const answers = memory.get(find) ?? new Map<Node, unknown>();
    if (!answers.has(node)) memories.set(file, memory.set(find, answers.set(node, find(node))));
    return answers.get(node) as T;
  };
}

export function forget(file: SourceFile): void {
  memories.delete(file);
}
