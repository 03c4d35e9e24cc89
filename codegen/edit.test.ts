// What a newcomer does first: edit shared/spec in a copy of the project, and run `npm run gen`.
import { beforeAll, describe, expect, it } from 'vitest';
import { engineOf } from '../desktop/dev/testing/kept-builds.ts';
import { TsEngine } from '../desktop/device/engine/ts-engine.ts';
import { defaults } from '../shared/runtime/schema.ts';
import { SETTINGS } from '../shared/spec/settings.ts';
import { generate, write } from './generate.ts';
import { readText } from './sources.ts';
import { edited, filesOf, projectOf, ROOT, refusalsOf } from './testing/projects.ts';

const PROJECT = filesOf(ROOT, 'shared', 'firmware');
const SENDER = { mode: 'COMPANION', device: 1, boot: 2, sequence: 3, steering: 0, preview: 'unknown' };

const withBeaconField = (field) =>
  edited(
    PROJECT,
    'shared/protocol/beacon.ts',
    '  },\n);\nexport type Beacon',
    `${field}\n  },\n);\nexport type Beacon`,
  );

function whileASessionRuns(engine) {
  engine.reset('device', defaults(SETTINGS), 1);
  engine.event('turn-start', 7, 0);
  const withOne = JSON.parse(engine.beacon(SENDER));
  engine.event('turn-start', 8, 0);
  return [withOne, JSON.parse(engine.beacon(SENDER))];
}

describe('with an edited predicate and a new field of the beacon', () => {
  let root;
  let engine;

  beforeAll(async () => {
    root = projectOf({
      ...PROJECT,
      ...edited(PROJECT, 'shared/pet/table.ts', "anySession(pet, 'running')", 'pet.sessions.length >= 2'),
      ...withBeaconField("busy: number('z', { min: 0, max: 9, optional: true }),"),
      ...edited(
        PROJECT,
        'shared/protocol/beacon-of.ts',
        'mode: sender.mode,',
        'mode: sender.mode, busy: pet.sessions.length,',
      ),
    });
    write(root, generate(root));
    engine = await engineOf(root, 'edit');
  });

  it('the compiled C++ thinks only once two sessions run', () => {
    expect(whileASessionRuns(new TsEngine()).map(({ st }) => st)).toEqual(['think', 'think']);
    expect(whileASessionRuns(engine).map(({ st }) => st)).toEqual(['idle', 'think']);
  });

  it('the compiled C++ sends the field, and reads it within its range', () => {
    expect(whileASessionRuns(engine).map(({ z }) => z)).toEqual([1, 2]);
    const recode = (z) => engine.recode('Beacon', Buffer.from(`{"z":${z},"s":0,"f":0,"m":"CHAT"}`));
    expect([recode(9), recode(10)]).toEqual(['{"s":0,"f":0,"m":"CHAT","w":-1,"z":9}', 'malformed']);
  });

  it("the desktop's codec has the field", () => {
    expect(readText(root, 'desktop/generated/beacon.ts')).toContain('  busy?: number;');
  });
});

it('a field that takes the beacon past its size is refused', () => {
  const field = "wide: number('a_key_that_is_far_too_long_for_a_beacon', { min: 0, max: 9, optional: true }),";
  const root = projectOf({ ...filesOf(ROOT, 'shared'), ...withBeaconField(field) });
  expect(refusalsOf(() => generate(root)).map(({ message }) => message)).toEqual([
    expect.stringMatching(
      /^shared\/protocol\/beacon.ts:\d+:14: The longest Beacon takes 2\d\d bytes, but 199 is the limit/,
    ),
  ]);
});
