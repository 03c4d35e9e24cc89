import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newLedger, promote, remember } from '../../../shared/pet/ledger.ts';
import { MAX_GROWTH_BYTES } from '../../../shared/spec/notices.ts';
import { glyphFor, MISSING_GLYPH } from '../../../shared/text/font.ts';
import { MARK_PHRASES, NOTICE_PHRASES } from '../../../shared/ui/phrases/notice-phrases.ts';
import { scratchFolder, startPet, statusIn, twinpet } from '../../dev/testing/commands.ts';
import { Desk } from '../../dev/testing/desk.ts';
import { FONT } from '../../generated/font.ts';
import { Growth } from './growth.ts';
import { growthText } from './growth-text.ts';

test('a ticked item earns its experience at once, and its title waits for the end of the turn', () => {
  const { pet } = new Desk();
  const growth = new Growth(newLedger(), pet.source, () => 0);
  growth.creditTask();
  growth.enter('session-resume', true);
  for (let second = 0; second < 61; second++) growth.advance(1000);
  expect([growth.ledger.experience, growth.ledger.titles.length, pet.source.look().state]).toEqual([12, 0, 'idle']);
  growth.enter('turn-end', true);
  expect([growth.ledger.experience, [...growth.ledger.titles], pet.source.look().state]).toEqual([
    13,
    ['first-task'],
    'celebrate',
  ]);
});

test.each(['turn-cancel', 'turn-fail', 'session-end'])('a level that was held back comes with %s too', (event) => {
  const growth = new Growth(newLedger(), new Desk().pet.source, () => 0);
  for (let count = 0; count < 6; count++) growth.creditTask();
  expect(growth.ledger.level).toBe(1);
  growth.enter(event, true);
  expect([growth.ledger.level, growth.ledger.experience]).toEqual([2, 60]);
});

test('an item that is ticked outside any turn has nothing to wait for', () => {
  const growth = new Growth(newLedger(), new Desk().pet.source, () => 0);
  growth.creditTask(false);
  expect([...growth.ledger.titles]).toEqual(['first-task']);
});

test.each(['en', 'zh'])('the fullest ledger fits the device, in letters that the font has (%s)', (language) => {
  const ledger = {
    ...newLedger(),
    experience: 1e9,
    tallies: { tasks: 1e9, sessions: 1e9, failures: 1e9, companyMinutes: 1e9 },
  };
  promote(ledger, 0);
  remember(ledger, { kind: 'task', minute: 0, count: 1e9 });
  remember(ledger, { kind: 'failure', minute: 0 });
  const text = growthText(ledger, language);
  const phrases = [NOTICE_PHRASES, MARK_PHRASES].flatMap(Object.values).map((phrase) => phrase[language]);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(MAX_GROWTH_BYTES);
  expect(
    [...`◇▸·¶«»${text}${phrases}`.replaceAll('\n', '')].filter(
      (letter) => glyphFor(FONT, letter.codePointAt(0)) === MISSING_GLYPH,
    ),
  ).toEqual([]);
});

test('the ledger survives kill -9, and a write that was cut short', async () => {
  const { pet, home } = await startPet();
  await twinpet(home, 'emit', 'task-done');
  await twinpet(home, 'emit', 'session-start');
  await expect
    .poll(() => JSON.parse(readFileSync(join(home, 'ledger.json'), 'utf8')))
    .toMatchObject({ version: 1, experience: 15 });
  await pet.stop('SIGKILL');

  // This one dies with half of the next ledger written.
  const dying = join(scratchFolder(), 'dying.cjs');
  writeFileSync(
    dying,
    `const fs = require('fs'); const { writeFileSync } = fs;
    fs.writeFileSync = (file, data, ...rest) => {
      if (!String(data).includes('"experience"')) return writeFileSync(file, data, ...rest);
      writeFileSync(file, String(data).slice(0, 40));
      process.kill(process.pid, 'SIGKILL');
    };`,
  );
  const second = await startPet(home, { NODE_OPTIONS: `--require ${JSON.stringify(dying)}`, TWINPET_WINDOW: 'x11' });
  await twinpet(home, 'emit', 'task-done');
  await second.pet.ended;
  const temporaries = () => readdirSync(home).filter((name) => name.endsWith('.tmp'));
  expect(temporaries()).toHaveLength(1);

  expect([(await startPet(home)).pet.stderr, temporaries()]).toEqual(['', []]);
  expect((await statusIn(home)).growth).toEqual({ level: 1, experience: 15, titles: ['first-task'] });
});

test.each(['{"version":1,"experi', '', '{"version":1,"experience":-5}'])(
  'the damaged ledger %j is kept aside',
  async (text) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'ledger.json'), text);
    const { pet } = await startPet(home);
    await twinpet(home, 'emit', 'task-done');
    const aside = readdirSync(home).find((name) => name.startsWith('ledger.damaged-'));
    expect(pet.stderr).toContain(`is damaged. It is kept as ${join(home, aside)}`);
    expect([
      readFileSync(join(home, aside), 'utf8'),
      JSON.parse(readFileSync(join(home, 'ledger.json'), 'utf8')).experience,
    ]).toEqual([text, 10]);
  },
);

test('one from a newer release is left as it is', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'ledger.json'), '{"version":2}');
  const { pet } = await startPet(home);
  await twinpet(home, 'emit', 'task-done');
  await pet.stop();
  expect([pet.stderr, readFileSync(join(home, 'ledger.json'), 'utf8')]).toEqual([
    expect.stringContaining('from a newer release'),
    '{"version":2}',
  ]);
});
