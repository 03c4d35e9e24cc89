// The Cardputer's two panels, from its keys to its screen and to the desktop's scene.
import { expect, test, vi } from 'vitest';
import { FOLLOWS } from '../../../shared/motion/scene.ts';
import { Text } from '../../../shared/runtime/text.ts';
import { MAX_LOADED_FILES, PROCEDURALS } from '../../../shared/spec/motions.ts';
import { MOTION_PHRASES } from '../../../shared/ui/phrases/motion-phrases.ts';
import { someDance } from '../../dev/testing/acts.ts';
import { BenchTop } from '../../dev/testing/bench-top.ts';
import { DancingEnds } from '../../dev/testing/dancing-ends.ts';
import { showsText } from '../../dev/testing/lettering.ts';
import { samplePack } from '../../dev/testing/sample-pack.ts';

const AUTODANCE = PROCEDURALS.indexOf('autodance');

/** With the files `hop` and `wave` loaded, above `none`. */
function linked() {
  const ends = new DancingEnds();
  const [hop, wave] = ['hop', 'wave'].map((name, index) => ends.add(name, someDance({ counter: index }, 40)));
  return { ends: ends.run(1200), hop, wave };
}

const shown = ({ screen }, ...texts) => texts.filter((text) => showsText(screen, text));
const petOf = ({ director }) => director.stored.scene.characters[0];

/** Which of the words stand in the same lines of the list as this name. */
function rowOf({ bench: { screen } }, name, lines = 1) {
  const band = (top, height) => ({ ...screen, height, pixels: screen.pixels.subarray(top * screen.width) });
  const top = [0, 1, 2, 3, 4, 5, 6].map((line) => 19 + 14 * line).find((y) => showsText(band(y, 14), name));
  return shown({ screen: band(top, 14 * lines) }, '◉', '○', 'In use', 'Default', 'Pinned').join(' ');
}

test.each(['en', 'zh'])('with nothing loaded, both panels have both sections and the hint, in %s', (language) => {
  const bench = new BenchTop().boot();
  bench.ask(`config language ${language}`);
  const say = (...phrases) => phrases.map((phrase) => MOTION_PHRASES[phrase][language]);
  const common = [...say('files', 'noFiles', 'procedural', 'inUse', 'default'), '◉'];
  expect(shown(bench.press('o').run(50), ...common, ...say('setDefault', 'unload'))).toEqual([
    ...common,
    ...say('setDefault'),
  ]);
  expect(shown(bench.press('right').run(50), ...common, ...say('setDefault', 'pin'))).toEqual(common);
  // The hint takes no cursor, and `none` cannot be unloaded.
  expect(shown(bench.press('up', 'left', 'u').run(50), ...common)).toEqual(common);
  expect(shown(bench.press('esc').run(50), ...common)).toEqual([]);
  expect(shown(bench.press('h').run(50), language === 'en' ? 'O: motions' : 'O：动作')).toHaveLength(1);
});

test('a choice on the device shows on both platforms: default, use, pin, follow, unload and load', () => {
  const { ends, hop, wave } = linked();
  const scene = () => ends.director.stored.scene;
  ends.press('o', 'up', 'enter');
  expect([scene().defaultMotion, ends.inUse, ends.pet.source.own.state]).toEqual([wave, wave, 'perform']);
  expect(['hop', 'wave', 'none'].map((name) => rowOf(ends, name))).toEqual(['○', '◉ In use Default', '○']);

  ends.press('right', 'up', 'enter');
  expect(petOf(ends)).toMatchObject({ chosen: hop, isPinned: false });
  expect(['hop', 'wave'].map((name) => rowOf(ends, name))).toEqual(['◉ In use', '○ Default']);
  expect(petOf(ends.press('p')).isPinned).toBe(true);
  expect(rowOf(ends, 'hop')).toBe('◉ In use Pinned');
  expect(petOf(ends.press('p')).isPinned).toBe(false);
  expect(petOf(ends.press('f')).chosen).toBe(FOLLOWS);
  expect(rowOf(ends, 'wave')).toBe('◉ In use Default');

  ends.press('left', 'down', 'u');
  expect([scene().loaded, scene().defaultMotion, ends.pet.source.own.state]).toEqual([[0, hop], 0, 'idle']);
  ends.press('enter', 'down', 'down', 'down', 'enter');
  expect(scene().loaded).toEqual([0, AUTODANCE, hop, wave]);
});

test('a choice on the desktop shows on the device, and is not sent back', () => {
  const { ends, hop, wave } = linked();
  const adopt = vi.spyOn(ends.director, 'adopt');
  ends.press('c').order({ do: 'default', motion: hop }).order({ do: 'pin', motion: wave }).run(150);
  expect(['hop', 'wave'].map((name) => rowOf(ends, name))).toEqual(['○ Default', '◉ In use Pinned']);
  ends.order({ do: 'remove', motion: wave }).press('left').run(150);
  expect([shown(ends.bench, 'wave'), rowOf(ends, 'hop')]).toEqual([[], '◉ In use Default']);
  expect(adopt).not.toHaveBeenCalled();
});

test('choices made alone hold at once, outlast a restart, and join what the desktop did meanwhile', () => {
  const { ends, hop, wave } = linked();
  ends.order({ do: 'tune', motion: wave, tuning: { speed: 200, offsets: {}, layers: [] } }).run(1000);
  ends.part().press('c', 'up', 'enter');
  expect(ends.ask('status')).toContain('state: perform');
  const { atMs } = ends.deviceSlot;
  expect(ends.run(90).deviceSlot).toMatchObject({ name: 'wave', atMs: atMs + 200, isWhole: true });
  ends.press('p').bench.boot();
  expect(rowOf(ends.press('c'), 'wave')).toBe('◉ In use Pinned');
  expect(ends.inUse).toBe(0);

  ends.order({ do: 'default', motion: hop }).run(1000).meet();
  expect(petOf(ends)).toMatchObject({ chosen: wave, isPinned: true });
  expect(['hop', 'wave'].map((name) => rowOf(ends, name))).toEqual(['○ Default', '◉ In use Pinned']);
  expect(ends.pet.source.own.state).toBe('idle');
});

test('a choice counts once, though its answer is lost and both platforms restart', () => {
  const { ends, hop, wave } = linked();
  ends.press('c', 'up');
  ends.air = (direction) => (direction === 'toDesktop' ? [0] : []);
  expect(ends.press('enter').inUse).toBe(wave);
  ends.part().order({ do: 'use', motion: hop }).bench.boot();
  expect(ends.deviceSlot.name).toBe('wave');
  ends.restartDesktop().joinScene().meet();
  expect([ends.inUse, ends.deviceSlot.name]).toEqual([hop, 'hop']);
});

test('a choice that the desktop can no longer carry out is undone on the device, and the next one counts', () => {
  const { ends, hop, wave } = linked();
  const warn = vi.spyOn(console, 'error').mockImplementation(() => {});
  ends.part().press('c', 'up', 'enter', 'left', 'up', 'enter');
  ends.order({ do: 'remove', motion: wave }).meet();
  expect([ends.director.stored.scene.defaultMotion, ends.deviceSlot.name]).toEqual([hop, 'hop']);
  expect(warn).toHaveBeenCalledOnce();
});

test('a scene that was cut off in mid-write gives way to the one before, and a newer one is left alone', () => {
  const bench = new BenchTop().boot().press('o', 'down', 'down', 'enter', 'enter');
  expect(bench.boot().ask('status')).toContain('motion: autodance');
  const { name, record } = bench.writes.at(-1);
  bench.records.set(name, record.subarray(0, 40));
  expect(bench.boot().ask('status')).toContain('motion: none');
  expect(bench.press('c', 'down', 'enter').ask('status')).toContain('motion: autodance');

  const newer = Buffer.from('{"version":2,"count":99}');
  bench.records.set(name, newer);
  expect(bench.boot().press('o', 'down', 'enter').serial).toContain('the scene could not be stored');
  expect(bench.records.get(name)).toBe(newer);
});

test('a full scene scrolls to every row, and a long name ends in an ellipsis', () => {
  const { ends } = linked();
  for (let count = 3; count < MAX_LOADED_FILES; count++) ends.add(`dance ${count}`, someDance({ counter: count }));
  const last = ends.add('极乐净土'.repeat(9), someDance({ counter: 99 }));
  ends.run(2500).press('c', 'up', 'enter');
  expect([ends.inUse, ends.deviceSlot.name]).toEqual([last, `${'极乐净土'.repeat(3)}…`]);
  expect(shown(ends.bench, 'hop', 'dance 23', '极乐净土极乐')).toEqual(['dance 23', '极乐净土极乐']);
  expect(shown(ends.press('down', 'down').bench, 'hop', 'dance 23')).toEqual(['hop']);
});

test('the character panel says what a sprite takes of a motion', async () => {
  const { ends } = linked();
  const note = 'A sprite takes only the';
  expect(shown(ends.press('c').bench, note)).toEqual([]);
  ends.pet.configure({ ...ends.pet.settings, character: new Text(32, 'blob') });
  ends.petSync.offerPack(await samplePack());
  for (let tick = 0; tick < 500 && ends.petSync.packSender.progress !== 'stored'; tick++) ends.run(100);
  expect(shown(ends.run(200).bench, note)).toEqual([note]);
});
