// Adds Twinpet's handlers to the `hooks` of an agent's settings, and takes them out again.
import { getNodeValue, type Node } from 'jsonc-parser';
import type { JsonText, Path } from './json-text.ts';
import { addStatusLine, hasStatusLine, removeStatusLine } from './status-line.ts';

export interface Entries {
  /** By event. */
  handlers: Record<string, object>;
  /** An event then lists groups, each with its own `hooks`, and not the handlers themselves. */
  isGrouped: boolean;
  /** Stated in a file that gets its first hooks, and kept for as long as it has any. */
  version?: number;
  /** The hook's line, if the status line is to report too. */
  statusLine?: string;
}

/** What the text cannot tell once the handlers are in. */
interface Original {
  /** What stood between the brackets of each empty list or object, by its path. */
  fillings: Record<string, string>;
  lackedVersion: boolean;
}

/** A command that holds this is Twinpet's. */
export const HOOK_NAME = 'twinpet-hook';
const LINE_KEYS = ['command', 'bash', 'powershell'];

const eventsIn = (json: JsonText): Path[] => json.stepsIn(['hooks']).map((event) => ['hooks', event]);
const membersOf = (json: JsonText, path: Path): Path[] => json.stepsIn(path).map((step) => [...path, step]);
const hasHooks = (json: JsonText): boolean => eventsIn(json).some((event) => json.stepsIn(event).length > 0);

function ourLineOf(json: JsonText, handler: Path): string | undefined {
  const lines = LINE_KEYS.map((key) => String(json.at([...handler, key])?.value));
  return lines.find((line) => line.includes(`${HOOK_NAME}.`));
}

function oursIn(json: JsonText, event: Path): Path[] {
  return membersOf(json, event)
    .flatMap((member) => [member, ...membersOf(json, [...member, 'hooks'])])
    .filter((handler) => ourLineOf(json, handler));
}

/** The command line that the agent would run for an event. */
export function installedLine(json: JsonText, event: string): string | undefined {
  const [handler] = oursIn(json, ['hooks', event]);
  return handler && ourLineOf(json, handler);
}

export function hasEntries(json: JsonText): boolean {
  return hasStatusLine(json) || eventsIn(json).some((event) => oursIn(json, event).length > 0);
}

export function checkShape(json: JsonText, events: string[]): void {
  const expect = (path: Path, type: Node['type'], cause: string): void => {
    const node = json.at(path);
    if (node && node.type !== type) throw json.faultAt(node.offset, cause);
  };
  expect([], 'object', 'the settings must be an object');
  expect(['hooks'], 'object', '"hooks" must be an object');
  for (const event of events) expect(['hooks', event], 'array', `"${event}" must be a list`);
}

export function describeOriginal(json: JsonText, version?: number): Original {
  const fillings = [[], ['hooks'], ...eventsIn(json)].map((path) => [path.join('/'), json.fillingOf(path)]);
  return {
    fillings: Object.fromEntries(fillings.filter(([, filling]) => filling !== undefined)),
    lackedVersion: version !== undefined && !json.at(['version']),
  };
}

/** Removes a member, and each list or object around it that was only there for its sake. */
function prune(json: JsonText, path: Path, original: Original): void {
  json.remove(path);
  const parent = path.slice(0, -1);
  const filling = json.fillingOf(parent);
  if (filling === undefined) return;
  const found: string | undefined = original.fillings[parent.join('/')];
  // A comment of the user's keeps its place.
  if (filling.trim() !== (found ?? '').trim()) return;
  const isGroupList = parent.length === 4;
  if (found !== undefined || parent.length === 0) json.setFilling(parent, found ?? '');
  else prune(json, isGroupList ? parent.slice(0, -1) : parent, original);
}

/** A handler that is there already keeps its place, since Codex ties its trust to that. */
export function addEntries(
  json: JsonText,
  { handlers, isGrouped, version, statusLine }: Entries,
  original: Original,
): void {
  if (version !== undefined && !json.at(['version']) && !hasHooks(json)) json.append([], version, 'version');
  for (const [name, handler] of Object.entries(handlers)) {
    const event = ['hooks', name];
    const member = isGrouped ? { hooks: [handler] } : handler;
    const [ours] = oursIn(json, event);
    if (ours) {
      if (JSON.stringify(getNodeValue(json.at(ours) as Node)) !== JSON.stringify(handler)) json.replace(ours, handler);
    } else if (json.at(event)) json.append(event, member);
    else if (json.at(['hooks'])) json.append(['hooks'], [member], name);
    else json.append([], { [name]: [member] }, 'hooks');
  }
  for (const event of eventsIn(json).reverse()) {
    const surplus = oursIn(json, event).slice(event[1] in handlers ? 1 : 0);
    for (const handler of surplus.reverse()) prune(json, handler, original);
  }
  if (statusLine) addStatusLine(json, statusLine);
  else removeStatusLine(json, (path) => prune(json, path, original));
}

export function removeEntries(json: JsonText, original: Original): void {
  removeStatusLine(json, (path) => prune(json, path, original));
  for (const event of eventsIn(json).reverse()) {
    for (const handler of oursIn(json, event).reverse()) prune(json, handler, original);
  }
  if (original.lackedVersion && json.at(['version']) && !hasHooks(json)) prune(json, ['version'], original);
}
