import { expect, test } from 'vitest';
import { lobster } from '../../../../shared/characters/lobster/lobster.ts';
import { RIGS } from '../../../../shared/characters/rigs.ts';
import { whale } from '../../../../shared/characters/whale/whale.ts';
import { scratchFile } from '../../../dev/testing/commands.ts';
import { readPack } from '../read-pack.ts';
import { bakeStoredRig } from './rig.ts';

async function imported(rig) {
  const path = scratchFile('rig.json', JSON.stringify({ id: 'mine', ...rig }));
  const [{ record }] = (await readPack(path)).drafts;
  return bakeStoredRig(record.id, JSON.parse(JSON.stringify(record.rig)));
}

const ball = { bone: 'head', at: [0, 0, 0], radii: [5, 5, 5], colour: 'shell', group: 'ball' };
const stamp = { rows: ['a.'], palette: { a: '#ffffff' } };
const idleWith = (clip) => ({ clips: { idle: { frames: 4, keys: { 0: {} }, ...clip } } });

test.each([
  ['lobster', lobster],
  ['whale', whale],
])('the %s, written out or extended, is the built-in one', async (id, design) => {
  expect(JSON.stringify(await imported(design))).toBe(JSON.stringify(RIGS[id]));
  expect(await imported({ extends: id })).toEqual(RIGS[id]);
});

test('a note beside the rig is left out', async () => {
  expect(await imported({ extends: 'whale', licence: 'MIT' })).toEqual(RIGS.whale);
});

test('the optional states take the clips of their stand-ins', async () => {
  const { stretch: _stretch, look: _look, talk: _talk, ...core } = lobster.clips;
  const { clips } = await imported({ ...lobster, clips: core });
  expect([clips.stretch, clips.look, clips.talk]).toEqual([clips.joy, clips.idle, clips.welcome]);
});

test.each([
  [{ extends: 'crab' }, 'extends: expected one of "lobster"|"whale"'],
  [{ extends: undefined }, /clips lacks idle, walk.*colours.ink.*shapes is missing/s],
  [{ extends: undefined, shapes: 3 }, /shapes: expected array.*clips lacks idle/s],
  [
    { extraShapes: [{ ...ball, bone: 'hed', colour: 'perl' }] },
    /2 faults.*extraShapes.0.bone: expected one of.*the colour "perl" is used/s,
  ],
  [{ joints: { hed: [0, 0, 0] }, colours: { shel: '#0000ff' } }, /2 faults.*"hed".*colours.shel is used by nothing/s],
  [{ extraShapes: [null], eyes: { open: 3 } }, /2 faults.*extraShapes.0: expected object.*eyes.open: expected array/s],
  [{ colors: {} }, 'Unrecognized key: "colors"'],
  [{ colours: { shell: 'blue' } }, 'colours.shell: expected a colour such as "#f05545"'],
  [{ colours: { shel: '#0000ff' } }, 'colours.shel is used by nothing'],
  [{ extraShapes: [{ ...ball, colour: 'constructor' }] }, 'the colour "constructor" is used, but is not in colours'],
  [{ extraShapes: [{ ...ball, radii: [0, 5, 5] }] }, 'extraShapes.0.radii.0: Too small'],
  [{ extraShapes: Array(40).fill(ball) }, 'over the limit of 64'],
  [idleWith({ keys: { 1: {} } }), 'clips.idle: keys needs frame 0'],
  [idleWith({ keys: { 0: {}, 4: {} } }), 'every key must be below frames'],
  [idleWith({ props: [{ stamp: { ...stamp, rows: ['b'] }, path: [[0, 0, 0]] }] }), 'needs a colour in palette'],
  [
    idleWith({
      props: [
        {
          stamp,
          path: [
            [2, 0, 0],
            [1, 0, 0],
          ],
        },
      ],
    }),
    'frames must be in order',
  ],
])('fault %# is named', async (change, fault) => {
  await expect(imported({ extends: 'lobster', ...change })).rejects.toThrow(fault);
});
