// What the pet does while an agent is at work.
import type { ClipDesign, PoseDesign, Triple } from '../../design.ts';
import { arms, leftArm, type Reach, rightArm } from '../posing.ts';
import { drifting, held, moving } from '../props.ts';
import { DROPLET } from '../stamps/feelings.ts';
import { bare } from '../stamps/inked.ts';
import { QUESTION_MARK, SPEECH_BUBBLE, THOUGHT_CLOUD, THOUGHT_TRAIL } from '../stamps/signs.ts';
import { CODE, HOURGLASS, KEYBOARD } from '../stamps/things.ts';

const DOT = bare('.BB. BBBB BBBB .BB.');

/** Taps its chin with the leading arm, while dots bob in a thought. */
export function think(atChin: Reach, other: Reach): ClipDesign {
  const tap = (by: number): PoseDesign => rightArm({ ...atChin, fore: atChin.fore + by, open: by });
  const leaning: PoseDesign = { head: [-4, 0, -9], chest: [0, 0, -2] };
  return {
    frames: 48,
    base: { ...leftArm(other), ...tap(0), ...leaning, shift: [3, 0], eyes: 'up', mouth: 'flat' },
    keys: {
      0: {},
      4: tap(12),
      8: {},
      12: tap(12),
      16: {},
      24: { head: [-4, 0, 0], height: 1.02, mouth: 'round', crestR: [0, 0, -14] },
      31: { head: [-4, 0, 0], height: 1.02, mouth: 'round', tailTip: [20, 0, 0] },
      33: { head: [0, 0, 0], eyes: 'shut' },
      35: { head: [0, 0, -2], height: 0.98 },
      42: { head: [-4, 0, -11] },
    },
    props: [
      held(THOUGHT_CLOUD, 'floor', [-31, 75], [0, 47]),
      held(THOUGHT_TRAIL, 'floor', [-29, 61], [0, 47]),
      ...[0, 1, 2].map((index) => {
        const x = -37 + 6 * index;
        const hops = [0, 16, 32].map((start) => start + 1 + 3 * index);
        const path = hops.flatMap((frame): Triple[] => [
          [frame, x, 75],
          [frame + 2, x, 77],
          [frame + 4, x, 75],
        ]);
        return moving(DOT, 'floor', [0, x, 75], ...path, [47, x, 75]);
      }),
    ],
  };
}

/** Hammers a keyboard with one arm and then the other. */
export function working(down: Reach, up: Reach): ClipDesign {
  const right: PoseDesign = { ...arms(down, up), head: [5, 0, 0], height: 0.98 };
  const left: PoseDesign = { ...arms(up, down), head: [5, 0, 0] };
  return {
    frames: 16,
    base: { shift: [1, -1], eyes: 'keen', mouth: 'flat' },
    keys: {
      0: right,
      2: left,
      4: right,
      6: left,
      8: right,
      10: { ...arms(up), height: 1.05, mouth: 'smile' },
      11: { ...arms(up), height: 1.06, mouth: 'smile' },
      12: { ...arms(down), head: [8, 0, 0], height: 0.93, mouth: 'smile' },
      14: left,
    },
    props: [
      moving(KEYBOARD, 'floor', [0, -1, 3], [11, -1, 3], [12, -1, 2.5], [13, -1, 4], [14, -1, 3], [15, -1, 3]),
      moving(CODE, 'floor', [0, -33, 70], [8, -33, 72], [15, -33, 70]),
      ...drifting(DROPLET, 'head', 16, { from: [23, 27], to: [30, 25], start: 3, lasts: 7 }),
    ],
  };
}

/** Looks straight at the user and taps a foot, under a question mark. */
export function wait(shrug: Reach): ClipDesign {
  const toeUp: PoseDesign = { legR: [-25, 0, -12], shinR: [-25, 0, -15] };
  const asking = arms({ ...shrug, upper: shrug.upper + 14, open: 34 });
  return {
    frames: 36,
    base: { ...arms(shrug), head: [0, 0, 10], crestL: [0, 0, 8], mouth: 'round' },
    keys: {
      0: toeUp,
      3: {},
      6: toeUp,
      9: {},
      12: toeUp,
      15: { height: 0.95, head: [0, 0, 6] },
      19: { ...asking, height: 1.05, head: [0, 0, 0] },
      25: { ...asking, height: 1.03, head: [0, 0, 0] },
      27: { head: [0, 0, 2], eyes: 'shut', mouth: 'flat' },
      29: { height: 0.97, head: [0, 0, 5], mouth: 'flat' },
      33: {},
    },
    props: [
      moving(
        QUESTION_MARK,
        'floor',
        [0, 33, 70],
        [8, 33, 72],
        [15, 33, 68],
        [19, 33, 73],
        [23, 33, 71],
        [26, 33, 73],
        [35, 33, 70],
      ),
      held(HOURGLASS, 'floor', [-36, 6], [0, 35]),
    ],
  };
}

const LINES = ['BBBBB.BBB.BBBBBBB', 'BBB.BBBBBBB.BBBB', 'BBBBBB.BBBB'].map((line) => bare(line.padEnd(17, '.')));

/** Chatters and gestures, while lines fill a speech bubble. */
export function talk(gesture: Reach): ClipDesign {
  const wide = rightArm({ ...gesture, upper: gesture.upper + 12, fore: gesture.fore - 18, open: 36 });
  return {
    frames: 24,
    base: { ...rightArm(gesture), shift: [2, 0] },
    keys: {
      0: { ...wide, mouth: 'open', height: 1.03 },
      3: { mouth: 'round', head: [5, 0, 0] },
      5: { ...wide, mouth: 'grin', height: 1.02 },
      8: { mouth: 'smile', height: 0.97 },
      10: { mouth: 'open', head: [-4, 0, -5] },
      13: { ...wide, mouth: 'round', head: [0, 0, -6] },
      15: { ...wide, mouth: 'grin', eyes: 'happy', head: [-4, 0, -6], height: 1.04 },
      19: { mouth: 'open', head: [4, 0, 0] },
      22: { mouth: 'round', height: 0.97 },
    },
    props: [
      held(SPEECH_BUBBLE, 'floor', [-32, 72], [0, 23]),
      ...LINES.map((line, index) => held(line, 'floor', [-32, 77 - 3 * index], [index < 2 ? 0 : 8, 23])),
    ],
  };
}
