// Reads what GCC's -fcallgraph-info=su writes.

const THROUGH_POINTER = '__indirect_call';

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
  // The only pointers that generated code calls through are a table's predicates, which are lambdas.
  const predicates = [...frames.keys()].filter((id) => id.includes('4_FUN'));
  for (const [, from, to, place] of graph.matchAll(/sourcename: "([^"]+)" targetname: "([^"]+)"(.*)/g)) {
    const targets = to === THROUGH_POINTER && place.includes('firmware/generated/') ? predicates : [to];
    callees.set(from, new Set([...(callees.get(from) ?? []), ...targets]));
  }

  const known = new Map<string, Stack>();
  const deepestOf = (ids: Iterable<string>, callers: string[]): Stack =>
    [...ids].map((id) => under(id, callers)).reduce((a, b) => (b.bytes > a.bytes ? b : a), { bytes: 0, path: [] });
  const under = (id: string, callers: string[]): Stack => {
    if (id === THROUGH_POINTER) throw new Error(`${callers.at(-1)} calls through a pointer`);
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
