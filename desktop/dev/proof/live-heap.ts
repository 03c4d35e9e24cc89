import { text } from 'node:stream/consumers';
import { getHeapSnapshot } from 'node:v8';

/** What the compiler keeps grows and shrinks by itself, and would hide a small leak. */
const NOT_DATA = ['code', 'object shape', 'hidden'];

/** The bytes that can still be reached, by kind, such as `object Promise`. Those of buffers are `native`. */
export async function liveHeap(): Promise<Map<string, number>> {
  const { snapshot, nodes, strings } = JSON.parse(await text(getHeapSnapshot()));
  const fields: string[] = snapshot.meta.node_fields;
  const [typeAt, nameAt, sizeAt] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  const bytes = new Map<string, number>();
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type: string = snapshot.meta.node_types[typeAt][nodes[at + typeAt]];
    const kind = type === 'object' ? `${type} ${strings[nodes[at + nameAt]]}` : type;
    if (!NOT_DATA.includes(type)) bytes.set(kind, (bytes.get(kind) ?? 0) + nodes[at + sizeAt]);
  }
  return bytes;
}
