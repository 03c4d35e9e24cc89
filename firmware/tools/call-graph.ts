// Reads what GCC's -fcallgraph-info=su writes.

export interface Stack {
  bytes: number;
  path: string[];
}

/** The deepest stack under any entry. Throws where no bound can be proved. Functions defined elsewhere count as 0. */
export function deepestStack(graph: string, entries: string[]): Stack {
  const frames = new Map<string, { name: string; bytes: number }>();
  for (const [, id, name, bytes, kind] of graph.matchAll(
    /title: "([^"]+)" label: "(.*?)\\n.*\\n(\d+) bytes \((.+?)\)/g,
  )) {
    if (kind !== 'static') throw new Error(`${name} has a stack frame of varying size`);
    frames.set(id, { name, bytes: Math.max(Number(bytes), frames.get(id)?.bytes ?? 0) });
  }
  const callees = new Map<string, Set<string>>();
  for (const [, from, to] of graph.matchAll(/sourcename: "([^"]+)" targetname: "([^"]+)"/g)) {
    callees.set(from, (callees.get(from) ?? new Set<string>()).add(to));
  }

  const known = new Map<string, Stack>();
  const deepestOf = (ids: Iterable<string>, callers: string[]): Stack =>
    [...ids].map((id) => under(id, callers)).reduce((a, b) => (b.bytes > a.bytes ? b : a), { bytes: 0, path: [] });
  const under = (id: string, callers: string[]): Stack => {
    if (id === '__indirect_call') throw new Error(`${callers.at(-1)} calls through a pointer`);
    if (callers.includes(id)) throw new Error(`${id} is recursive`);
    const frame = frames.get(id);
    if (!frame) return { bytes: 0, path: [] };
    let stack = known.get(id);
    if (!stack) {
      const below = deepestOf(callees.get(id) ?? [], [...callers, id]);
      stack = { bytes: frame.bytes + below.bytes, path: [frame.name, ...below.path] };
      known.set(id, stack);
    }
    return stack;
  };
  return deepestOf(entries, []);
}
