import { expect, test } from 'vitest';
import { RIGS } from '../../../../../../shared/characters/rigs.ts';
import { noAct } from '../../../../../../shared/motion/act.ts';
import { plainLook } from '../../../../../../shared/pet/look.ts';
import { paintCharacter } from '../../../../../base/picture/paint.ts';
import { boxAround } from '../../../../../features/characters/bake/box.ts';
import { paintPerformer } from './paint-performer.ts';

const art = { id: 'lobster', name: 'Lobster', kind: 'rig', rig: RIGS.lobster };
const look = plainLook('idle', 0);
const painted = (yaw, pitch) => paintPerformer({ art, look, act: noAct() }, { yaw, pitch });
const boxOf = ({ pixels, width, height }) => boxAround(width, height, (x, y) => pixels[y * width + x] !== 0);

test('from the front, a character is its usual picture, in the middle of a wider one', () => {
  const usual = boxOf(paintCharacter(art, look, 96));
  expect(boxOf(painted(0, 0))).toEqual({ ...usual, x: usual.x + 48, y: usual.y + 48 });
});

test('from above, what reaches below its square is whole, down to its outline', () => {
  const picture = painted(180, 50);
  const { y, height } = boxOf(picture);
  const lastRow = picture.pixels.subarray((y + height - 1) * 192, (y + height) * 192);
  expect(y + height).toBeGreaterThan(48 + 96);
  expect(new Set(lastRow)).toEqual(new Set([0, art.rig.ink]));
});
