// shared/ui with the real font, which shared/ itself cannot import.
import { describe, expect, test } from 'vitest';
import { drawBubble } from '../../../shared/ui/bubble.ts';
import { drawCard, furthestScroll } from '../../../shared/ui/card.ts';
import { drawMenu, measureMenu, menuItemAt } from '../../../shared/ui/menu.ts';
import { ACCENT_COLOUR } from '../../../shared/ui/panel.ts';
import { showsText } from '../../dev/testing/lettering.ts';
import { FONT } from '../../generated/font.ts';
import { newCanvas } from './rgba.ts';

function drawn(draw) {
  const canvas = newCanvas(240, 135);
  draw(canvas);
  const inked = [...canvas.pixels.keys()].filter((at) => canvas.pixels[at] !== 0);
  const [xs, ys] = [inked.map((at) => at % 240), inked.map((at) => Math.floor(at / 240))];
  const edges = { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  return { canvas, edges, shows: (text) => showsText(canvas, text) };
}

describe('a bubble', () => {
  const ROOM = { left: 10, top: 10, width: 220, height: 60 };
  const said = (text, left) =>
    drawn((canvas) => drawBubble(canvas, FONT, Buffer.from(text), { left, top: 30, width: 50, height: 20 }, ROOM));

  test('fits its text, on the side with more room', () => {
    expect(said('你好', 20).edges).toEqual({ left: 70, right: 105, top: 31, bottom: 48 });
    expect(said('你好', 170).edges).toEqual({ left: 134, right: 169, top: 31, bottom: 48 });
    expect(said('你好', 20).shows('你好')).toBe(true);
  });

  test('stays in its room, and says when there is more', () => {
    const { edges, shows } = said('很长'.repeat(100), 20);
    expect(edges).toEqual({ left: 70, right: 229, top: 10, bottom: 69 });
    expect(shows('…')).toBe(true);
  });
});

test('a menu lights the row under a point', () => {
  const items = ['Feed', '玩耍'].map((label) => ({ label: Buffer.from(label), sign: 'none' }));
  const box = measureMenu(FONT, items);
  expect([1, 2, 16, 17, 31, 32].map((y) => menuItemAt(box, 5, y))).toEqual([-1, 0, 0, 1, 1, -1]);
  const { canvas, shows } = drawn((target) => drawMenu(target, FONT, items, box, 1));
  expect([10, 25].map((y) => canvas.pixels[y * 240 + 4] === ACCENT_COLOUR)).toEqual([false, true]);
  expect([shows('Feed'), shows('玩耍')]).toEqual([true, true]);
});

test('a card scrolls to its last line and no further', () => {
  const body = ['first', '二', '三', '四', '五', '六', 'last'].join('\n');
  const card = { title: Buffer.from('Title'), body: Buffer.from(body), footer: Buffer.from('页脚') };
  const box = { left: 0, top: 0, width: 200, height: 92 };
  const visible = (scroll) =>
    ['Title', 'first', 'last', '页脚'].filter(drawn((canvas) => drawCard(canvas, FONT, card, box, scroll)).shows);
  expect(furthestScroll(FONT, card, box)).toBe(3);
  expect([0, 2, 3, 99].map(visible)).toEqual([
    ['Title', 'first', '页脚'],
    ['Title', '页脚'],
    ['Title', 'last', '页脚'],
    ['Title', 'last', '页脚'],
  ]);
});
