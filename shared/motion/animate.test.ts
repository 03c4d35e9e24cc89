import { describe, expect, it } from 'vitest';
import { bakeClip } from '../characters/bake/clip.ts';
import { DEGREE, PIXEL } from '../maths/fixed.ts';
import { frameAt, plainLook } from '../pet/look.ts';
import { noAct } from './act.ts';
import { animate } from './animate.ts';

const holding = (pose) => bakeClip({ frames: 12, keys: { 0: pose } }, {});
/** At rest up to frame 4, and in this pose from frame 5 on. */
const jerking = (pose) => bakeClip({ frames: 24, once: true, keys: { 0: {}, 4: {}, 5: pose } }, {});

const CLIPS = {
  idle: holding({}),
  wait: holding({ armL: [0, 0, 90], legL: [30, 0, 0], eyes: 'wide', mouth: 'round' }),
  joy: holding({ arm: [0, 0, 70], legL: [-50, 0, 0], eyes: 'happy' }),
  wake: jerking({ armL: [0, 0, 60] }),
  look: jerking({ head: [0, 0, 10] }),
  talk: jerking({ head: [10, 0, 0] }),
  play: jerking({ shift: [0, 4] }),
  error: jerking({ head: [0, 0, 80] }),
};

const poseOf = (state, frame, changes = {}) => animate(CLIPS, { ...plainLook(state, frame), ...changes }, noAct());
const degreesOf = (pose, bone, axis) => Math.round(pose.turns[bone][axis] / DEGREE);

describe('a change of state', () => {
  const arriving = (frame) => poseOf('wait', frame, { formerState: 'idle' });

  it('blends in even steps', () => {
    expect([0, 1, 2, 3].map((frame) => degreesOf(arriving(frame), 'armL', 'z'))).toEqual([30, 60, 90, 90]);
  });

  it('is under way at 125 ms and over by 175 ms', () => {
    expect(arriving(frameAt(125))).not.toEqual(poseOf('wait', 0));
    expect(arriving(frameAt(175))).toEqual(poseOf('wait', 0));
  });

  it('changes the face half way', () => {
    expect(arriving(0)).toMatchObject({ eyes: 'open', mouth: 'smile' });
    expect(arriving(1)).toMatchObject({ eyes: 'wide', mouth: 'round' });
  });

  it('starts from where the former state left off', () => {
    const leaving = (formerFrame) => degreesOf(poseOf('idle', 0, { formerState: 'wake', formerFrame }), 'armL', 'z');
    expect([leaving(2), leaving(9)]).toEqual([0, 40]);
  });

  it('has nothing to blend when the state follows itself', () => {
    expect(degreesOf(poseOf('wake', 0, { formerFrame: 9 }), 'armL', 'z')).toBe(0);
  });
});

describe('a blink', () => {
  it('shuts the eyes and changes nothing else', () => {
    expect(poseOf('wait', 3, { blinking: true })).toEqual({ ...poseOf('wait', 3), eyes: 'shut' });
  });

  it('leaves the clip as it was', () => {
    poseOf('wake', 30, { blinking: true });
    expect(poseOf('wake', 30).eyes).toBe('open');
  });
});

describe('antennae and tail', () => {
  const swingOf = (state, bone, axis) => [4, 5, 6, 7, 8, 9].map((frame) => degreesOf(poseOf(state, frame), bone, axis));

  it('trail behind a lean, overshoot and settle', () => {
    expect(swingOf('look', 'crestL', 'z')).toEqual([0, -10, -10, 5, 5, 0]);
    expect(swingOf('look', 'crestR', 'z')).toEqual([0, -10, -10, 5, 5, 0]);
    expect(swingOf('look', 'tailTip', 'y')).toEqual([0, -10, -10, 5, 5, 0]);
  });

  it('trail behind a nod', () => {
    expect(swingOf('talk', 'crestL', 'x')).toEqual([0, -10, -10, 5, 5, 0]);
  });

  it('droop to either side as the body rises', () => {
    expect(poseOf('play', 5).shift.y).toBe(4 * PIXEL);
    expect(swingOf('play', 'crestL', 'z')).toEqual([0, -12, -12, 6, 6, 0]);
    expect(swingOf('play', 'crestR', 'z')).toEqual([0, 12, 12, -6, -6, 0]);
    expect(swingOf('play', 'tailTip', 'x')).toEqual([0, -12, -12, 6, 6, 0]);
  });

  it('swing by 30 degrees at most', () => {
    expect(swingOf('error', 'crestL', 'z')).toEqual([0, -30, -30, 30, 30, 0]);
  });

  it('swing on a change of state too', () => {
    expect(degreesOf(poseOf('idle', 1, { formerState: 'look', formerFrame: 20 }), 'crestL', 'z')).toBe(7);
  });
});

describe('a pat over another state', () => {
  it('raises the arms as in joy, and leaves the legs and face to the state', () => {
    const patted = poseOf('wait', 3, { heartsFrame: 0 });
    expect([degreesOf(patted, 'armL', 'z'), degreesOf(patted, 'armR', 'z')]).toEqual([70, -70]);
    expect(degreesOf(patted, 'legL', 'x')).toBe(30);
    expect(patted.eyes).toBe('wide');
  });
});
