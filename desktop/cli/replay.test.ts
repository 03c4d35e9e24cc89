import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile, scratchFolder, twinpet } from '../dev/testing/commands.ts';

const replay = (content, ...flags) =>
  twinpet(scratchFolder(), 'replay', scratchFile('events.jsonl', content), ...flags);

const TURN = `{"at":1000,"event":"turn-start","session":"a"}
{"at":2000,"event":"ask","session":"b"}
{"at":3000,"event":"turn-cancel","session":"b"}
{"at":5001,"event":"turn-end","session":"a"}
{"at":12000,"event":"end"}
{"at":13000,"event":"pet"}
`;
const TURN_STATES = `{"at":0,"state":"idle"}
{"at":1000,"state":"think"}
{"at":2000,"state":"wait"}
{"at":3000,"state":"think"}
{"at":5001,"state":"celebrate"}
{"at":9001,"state":"idle"}
{"at":11001,"state":"sleep"}
`;

test.each(['ts', 'cpp'])('the %s engine prints each change, to the millisecond, up to the end', async (engine) => {
  expect(await replay(TURN, '--engine', engine, '--sleep-after', 6000)).toEqual({
    code: 0,
    stdout: TURN_STATES,
    stderr: '',
  });
});

test('a file saved on Windows gives the same', async () => {
  expect((await replay(`\ufeff${TURN.replaceAll('\n', '\r\n\r\n')}`, '--sleep-after', 6000)).stdout).toBe(TURN_STATES);
});

test('without an end it stops at the last event, and events without a session share one', async () => {
  const { stdout } = await replay('{"at":0,"event":"turn-start"}\n{"at":50,"event":"turn-end"}');
  expect(stdout).toBe('{"at":0,"state":"idle"}\n{"at":0,"state":"think"}\n{"at":50,"state":"celebrate"}\n');
});

test('the seed decides the chance, alike in both engines', async () => {
  const idling = async (...flags) => (await replay('{"at":59000,"event":"end"}', ...flags)).stdout;
  const seven = await idling('--seed', 7);
  expect(seven).toContain('walk');
  expect(await idling('--seed', 7, '--engine', 'cpp')).toBe(seven);
  expect(await idling('--seed', 8)).not.toBe(seven);
});

test('six hours of company are celebrated', async () => {
  expect((await replay('{"at":21600001,"event":"end"}')).stdout).toContain('{"at":21600000,"state":"celebrate"}');
});

const crowd = Array.from({ length: 129 }, (_, session) => JSON.stringify({ at: 0, event: 'ask', session })).join('\n');

test.each([
  ['{"at":1,"event":"pet"}\n{"at":2,', 'line 2 is not JSON'],
  ['[]', 'line 1: each line must be one object'],
  ['{"at":1,"event":"tickle"}', 'line 1: "tickle" is not an event; use one of session-start,'],
  ['{"at":"soon","event":"pet"}', 'line 1: "at" must be a number of milliseconds'],
  ['{"at":1e12,"event":"pet"}', 'from 0 to 7 days'],
  ['{"at":9,"event":"pet"}\n{"at":8,"event":"pet"}', 'line 2: "at" goes back to 8'],
  [Buffer.from('\ufeff{"at":1,"event":"pet"}', 'utf16le'), 'it is not UTF-8'],
  [crowd, 'line 129: more than 128 sessions are busy at once'],
])('a bad file is refused in one line that names the cause (%#)', async (content, cause) => {
  const { code, stdout, stderr } = await replay(content);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^twinpet: Cannot replay .*events\.jsonl: .*\n$/);
  expect(stderr).toContain(cause);
});

test('a missing or huge file is refused', async () => {
  const home = scratchFolder();
  const file = join(home, 'events.jsonl');
  expect((await twinpet(home, 'replay', file)).stderr).toContain('no such file');
  writeFileSync(file, '');
  truncateSync(file, 2 ** 25);
  expect((await twinpet(home, 'replay', file)).stderr).toContain('larger than 16 MB');
});
