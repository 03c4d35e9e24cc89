// Claude Code has one status line, and tells its usage to nothing else. So a few lines of shell go in front of the
// user's command. They hand a copy of the input to the hook, and leave the same input for that command.
import type { JsonText, Path } from './json-text.ts';

const STATUS_LINE_PATH: Path = ['statusLine'];
const COMMAND_PATH = [...STATUS_LINE_PATH, 'command'];

const OPENING = 'twinpet=$(command -p cat); ';
const INPUT = '$twinpet\nTWINPET\n';
const CLOSING = `exec <<TWINPET\n${INPUT}`;
/** Stands in for the command of a user who had none. */
const NO_COMMAND = 'wait # Twinpet added this status line.';

/** The hook runs in the background and holds no output open, so a pet that hangs delays nothing. */
export function statusLinePrefix(hookLine: string): string {
  return `${OPENING}{ exec >/dev/null 2>&1; ${hookLine}; } <<TWINPET &\n${INPUT}${CLOSING}`;
}

/** Empty if the command has none. */
function prefixIn(json: JsonText): string {
  const command: unknown = json.at(COMMAND_PATH)?.value;
  if (typeof command !== 'string' || !command.startsWith(OPENING) || !command.includes(CLOSING)) return '';
  return command.slice(0, command.indexOf(CLOSING) + CLOSING.length);
}

export function hasStatusLine(json: JsonText): boolean {
  return prefixIn(json) !== '';
}

export function checkStatusLine(json: JsonText): void {
  const own = json.at(STATUS_LINE_PATH);
  if (own && json.at(COMMAND_PATH)?.type !== 'string')
    throw json.faultAt(own.offset, '"statusLine" must have a "command"');
}

export function addStatusLine(json: JsonText, hookLine: string): void {
  const [prefix, present] = [statusLinePrefix(hookLine), prefixIn(json)];
  if (!json.at(STATUS_LINE_PATH)) json.append([], { type: 'command', command: prefix + NO_COMMAND }, 'statusLine');
  else if (present !== prefix) json.replaceStart(COMMAND_PATH, present.length, prefix);
}

/** Gives the user their command back. `remove` takes out a status line that only Twinpet wanted. */
export function removeStatusLine(json: JsonText, remove: (path: Path) => void): void {
  const prefix = prefixIn(json);
  if (!prefix) return;
  if (json.at(COMMAND_PATH)?.value === prefix + NO_COMMAND) remove(STATUS_LINE_PATH);
  else json.replaceStart(COMMAND_PATH, prefix.length, '');
}
