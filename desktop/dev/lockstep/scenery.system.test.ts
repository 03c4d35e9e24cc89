import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectOf } from '../../../codegen/testing/projects.ts';
import { drawSceneryBehind, drawSceneryInFront, drawShadow } from '../../../shared/scenery/scenery.ts';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../shared/spec/screen.ts';
import { WEATHERS } from '../../../shared/spec/weather.ts';
import { compileTogether, SANITIZER_FLAGS } from '../firmware/native.ts';
import { describeWith } from '../testing/needs.ts';

const PAINTER = `#include <cstdio>
#include "generated/scenery/scenery.h"
using namespace twinpet;
Array<uint16_t, kScreenWidth * kScreenHeight> pixels;
int main() {
  Canvas canvas = {pixels, kScreenWidth, kScreenHeight};
  for (int weather, minute, frame, x, y; std::scanf("%d %d %d %d %d", &weather, &minute, &frame, &x, &y) == 5;) {
    const Scenery scenery = {kWeathers[weather], minute, frame};
    drawSceneryBehind(canvas, scenery);
    drawShadow(canvas, scenery, x, y);
    drawSceneryInFront(canvas, scenery);
    std::fwrite(&pixels, sizeof pixels, 1, stdout);
  }
}
`;

/** Through a whole day of minutes and of frames, with the shadow crossing every edge of the screen. */
const MOMENTS = WEATHERS.flatMap((_, weather) =>
  Array.from({ length: 60 }, (_, step) => [weather, step * 24 + weather, step * 17_572, step * 5 - 30, step * 3 - 20]),
);

function drawn([weather, minuteOfDay, frame, x, y]) {
  const canvas = { pixels: new Uint16Array(SCREEN_WIDTH * SCREEN_HEIGHT), width: SCREEN_WIDTH, height: SCREEN_HEIGHT };
  const scenery = { weather: WEATHERS[weather], minuteOfDay, frame };
  drawSceneryBehind(canvas, scenery);
  drawShadow(canvas, scenery, x, y);
  drawSceneryInFront(canvas, scenery);
  return Buffer.from(canvas.pixels.buffer);
}

describeWith(['g++'], 'the scenery', () => {
  test('is drawn alike by TypeScript, and by C++ under ASan and UBSan', async () => {
    const program = join(projectOf({}), 'painter');
    await compileTogether('g++', [...SANITIZER_FLAGS, '-o', program], [], PAINTER);
    const native = execFileSync(program, { input: MOMENTS.flat().join(' '), maxBuffer: 2 ** 28 });
    const bytes = 2 * SCREEN_WIDTH * SCREEN_HEIGHT;
    const differs = (moment, index) => !drawn(moment).equals(native.subarray(index * bytes, (index + 1) * bytes));
    expect(MOMENTS.filter(differs)).toEqual([]);
  });
});
