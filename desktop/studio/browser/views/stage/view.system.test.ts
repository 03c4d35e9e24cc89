import { beforeEach, expect, test } from 'vitest';
import { Home } from '../../../../base/store/home.ts';
import { twinpet } from '../../../../dev/testing/commands.ts';
import { describeWith } from '../../../../dev/testing/needs.ts';
import { sharedStudio, tabTo } from '../../../../dev/testing/studio.ts';
import { cameraVmd, danceVmd } from '../../../../dev/testing/vmd.ts';
import { MotionLibrary } from '../../../../features/motions/library.ts';
import { USUAL_TUNING } from '../../../../features/motions/scene-state.ts';
import { bakeVmd } from '../../../../features/motions/vmd/bake.ts';

const [NONE, IDLE, AUTODANCE, GESTURE] = [0, 1, 2, 3];
const [FILES, PROCEDURAL] = ['Loaded motions', 'Loaded procedural motions'];
const ALWAYS = ['Bone overrides', 'Presets', 'Speed'];

describeWith(['chromium'], "the studio's motions", () => {
  const studio = sharedStudio();
  let page;

  const post = async (path, body, query = '') =>
    (await fetch(studio.address.replace('/?', `${path}?${query}&`), { method: 'POST', body })).json();
  const editScene = (edit) => post('/scene', JSON.stringify(edit));
  const addDance = async (name, variant = 0) =>
    (await post('/motions', danceVmd(20, variant), `name=${name}.vmd`)).added.motion;

  const region = (name, within = page) => within.getByRole('region', { name, exact: true });
  const button = (name, within = page) => within.getByRole('button', { name, exact: typeof name === 'string' });
  const [menu, panel, details] = ['Motions', 'Character', 'Motion details'].map((name) => () => region(name));
  const headings = (of) => of.locator('h3').allTextContents();

  /** The rows of a panel's first two sections, as they read. */
  async function rowsOf(of) {
    const rows = await of.locator('section:nth-of-type(-n + 2) :is(li, .hint)').allInnerTexts();
    return rows.map((row) => row.replace(/\s+/g, ' ').trim());
  }
  const bothShow = (...rows) => expect.poll(() => Promise.all([menu(), panel()].map(rowsOf))).toEqual([rows, rows]);
  const tools = () =>
    panel()
      .locator('li .icon-button')
      .evaluateAll((all) => all.map(({ title }) => title.split(':')[0]));

  async function fromGear(name, option) {
    await button(`Options: ${name}`).click();
    await button(option).click();
  }

  const shownAtMs = async () => Number(await page.locator('canvas.stage').getAttribute('data-at-ms'));
  const picture = () => page.locator('canvas.stage').evaluate((canvas) => canvas.toDataURL());
  const shows = (wanted, isSame = true) => expect.poll(async () => (await picture()) === wanted).toBe(isSame);

  async function changes(before, command) {
    await command();
    await shows(before, false);
    return picture();
  }

  async function stopAt(atMs) {
    await button('Pause').click();
    await button('Play', details()).waitFor();
    await page.getByLabel('Position').fill(String(atMs));
    await expect.poll(shownAtMs).toBe(atMs);
    return picture();
  }

  beforeEach(async () => {
    page = await studio.open('stage', { viewport: { width: 1040, height: 900 } });
    await page.evaluate(() => {
      // Drawing the stage at full rate, with no graphics card, would be most of the cost.
      window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 100);
    });
    const { scene, library } = await editScene({ do: 'tune', motion: NONE, tuning: USUAL_TUNING });
    for (const _ of scene.characters.slice(1)) await editScene({ do: 'removeCharacter', character: 1 });
    for (const motion of scene.loaded.slice(1)) await editScene({ do: 'unload', motion });
    for (const { motion, isBuiltIn } of library) if (!isBuiltIn) await editScene({ do: 'remove', motion });
    await editScene({ do: 'follow' });
    await bothShow('No motion file is loaded', '◉ none In use Default');
  });

  test('with nothing loaded, both panels keep both sections, and none has a whole detail page', async () => {
    expect(await headings(menu())).toEqual([FILES, PROCEDURAL, 'Library', 'More']);
    expect(await headings(panel())).toEqual([FILES, PROCEDURAL]);
    const rowsIn = (name) => region(name).getByRole('button').allTextContents();
    expect(await rowsIn('Library')).toEqual(['Browse motion files', 'Background music', 'Procedural motions']);
    expect(await rowsIn('More')).toEqual(['Pose studio', 'Camera', 'Gaze', 'Import']);
    for (const each of [menu(), panel()])
      expect(await button('No motion file is loaded', each).isDisabled()).toBe(true);
    expect(await tools()).toEqual([]);

    await button('Options: none').click();
    expect(await button('Unload').isDisabled()).toBe(true);
    await button(/^none/, menu()).click();
    expect(await headings(details())).toEqual(['Current motion', 'Mode', ...ALWAYS]);
  });

  test('a follower moves with the default, and one who has chosen stays until it follows again', async () => {
    await addDance('waltz');
    await addDance('jig', 1);
    await bothShow('○ waltz', '○ jig', '◉ none In use Default');
    await button('Set as default: waltz').click();
    await bothShow('◉ waltz In use Default', '○ jig', '○ none');
    expect(await tools()).toEqual(['Pin']);

    await button('jig', panel()).click();
    await fromGear('none', 'Set as default');
    await bothShow('○ waltz', '◉ jig In use', '○ none Default');
    expect(await tools()).toEqual(['Pin', 'Follow the default']);
    await button('Follow the default').click();
    await bothShow('○ waltz', '○ jig', '◉ none In use Default');

    expect((await twinpet(studio.home, 'motion', 'default', 'jig')).code).toBe(0);
    await bothShow('○ waltz', '◉ jig In use Default', '○ none');
    await fromGear('jig', 'Unload');
    await bothShow('○ waltz', '◉ none In use Default');
  });

  test('a character that has pinned a motion has its own settings for it', async () => {
    await editScene({ do: 'default', motion: await addDance('waltz') });
    await button('Add a character').click();
    await button('Add a character: Whale').click();
    await panel().getByRole('heading', { name: 'Whale' }).waitFor();
    await button(/^Pin/).click();
    await expect.poll(tools).toEqual(['Unpin', 'Follow the default']);
    await button('Set as default: none').click();
    await bothShow('◉ waltz In use', '○ none Default');

    await button(/^waltz/, menu()).click();
    const speed = region('Speed').getByRole('slider');
    await speed.fill('50');
    await button(/^Lobster/).click();
    await expect.poll(() => rowsOf(panel())).toEqual(['○ waltz', '◉ none In use Default']);
    expect(await speed.inputValue()).toBe('100');
    await button(/^Whale/).click();
    await expect.poll(() => speed.inputValue()).toBe('50');
    await button('Unpin').click();
    await expect.poll(() => speed.inputValue()).toBe('100');
    await button(/^Pin/).click();
    await expect.poll(() => speed.inputValue()).toBe('50');
    await button('Take off the stage').click();
    await panel().getByRole('heading', { name: 'Lobster' }).waitFor();
  });

  test('procedural motions are loaded and used like files, and Mode changes the picture', async () => {
    await button('Procedural motions').click();
    for (const name of ['gesture', 'autodance']) await button(`Load: ${name}`).dblclick({ delay: 100 });
    await button('Back').click();
    await button('autodance', panel()).click();
    await bothShow('No motion file is loaded', '○ none Default', '◉ autodance In use', '○ gesture');
    expect(await tools()).toEqual(['Follow the default']);

    await button(/^autodance/, menu()).click();
    expect(await headings(details())).toEqual(['Current motion', 'Mode', ...ALWAYS]);
    expect(await region('Mode').locator('label').allTextContents()).toEqual(['autodance', 'gesture']);
    const dancing = await stopAt(1300);
    await page.getByRole('radio', { name: 'gesture' }).click();
    await expect.poll(() => rowsOf(panel())).toContain('◉ gesture In use');
    expect((await stopAt(1300)) === dancing).toBe(false);

    await editScene({ do: 'unload', motion: GESTURE });
    await bothShow('No motion file is loaded', '◉ none In use Default', '○ autodance');
  });

  test("each section of a file's detail page changes the picture", async () => {
    await addDance('jig', 2.5);
    await editScene({ do: 'use', motion: await addDance('waltz') });
    await button(/^waltz/, menu()).click();
    expect(await headings(details())).toEqual(['Current motion', ...ALWAYS]);
    expect(await details().locator('details').textContent()).toMatch(/1 bone, 1 morph.*左髪１.*照れ/);
    const later = await stopAt(1500);
    await page.getByLabel('Position').fill('1000');
    await expect.poll(shownAtMs).toBe(1000);
    const plain = await changes(later, () => {});

    await button('Back').click();
    await fromGear('waltz', 'Add a layer');
    const upper = await changes(plain, () => button(/^jig/, region('Add a layer')).click());
    expect(await headings(details())).toEqual(['Current motion', 'Layers', ...ALWAYS]);
    const whole = await changes(upper, () => page.getByRole('radio', { name: 'Whole body' }).click());
    expect(whole === plain).toBe(false);
    await page.getByLabel('Weight: jig').fill('0');
    await shows(plain);
    await button('Remove: jig').click();
    await region('Layers').waitFor({ state: 'detached' });

    expect(await region('Bone overrides').locator('label').allTextContents()).toEqual([
      'Left hand',
      'Right hand',
      'Other bone',
    ]);
    const hand = await changes(plain, () => page.getByLabel('Lean').fill('90'));
    await page.getByRole('radio', { name: 'Other bone' }).click();
    await page.getByRole('combobox').selectOption('Chest');
    const bowed = await changes(hand, () => page.getByLabel('Tip').fill('40'));

    await page.getByLabel('Name these settings').fill('Bow');
    await button('Save').click();
    await button('Reset').click();
    await shows(hand);
    await page.getByLabel('Name these settings').fill(' Bow ');
    await page.keyboard.press('Enter');
    expect(await page.getByRole('dialog').innerText()).toContain('Replace: Bow');
    await button('Keep').click();
    await button('Apply: Bow').click();
    await shows(bowed);
    await button('Delete: Bow').click();
    await button('Delete', page.getByRole('dialog')).click();
    await button('Apply: Bow').waitFor({ state: 'detached' });

    // At a quarter of the speed it cannot have got far, however long the machine has taken.
    await region('Speed').getByRole('slider').fill('25');
    const startMs = Date.now();
    await button('Play', details()).click();
    await expect.poll(shownAtMs).toBeGreaterThan(1200);
    expect((await shownAtMs()) - 1000).toBeLessThan((Date.now() - startMs) / 4 + 10);
    await shows(bowed, false);
  });

  test('a name stays text, and a file that is no dance is refused with the cause', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const file = (called, bytes) => ({ name: called, mimeType: '', buffer: Buffer.from(bytes) });
    await button('Browse motion files').click();
    await region('Browse motion files')
      .locator('[type=file]')
      .setInputFiles([file('orbit.vmd', cameraVmd()), file(`${name}.vmd`, danceVmd())]);
    expect(await page.getByRole('alert').innerText()).toMatch(/orbit\.vmd\s+This is a camera motion/);
    await button(`Delete: ${name}`).click();
    expect(await page.getByRole('dialog').innerText()).toContain(name);
    await button('Keep').click();
    await button('Back').click();
    await button(name, panel()).click();
    await bothShow(`◉ ${name} In use`, '○ none Default');
    await button(/^<img/, menu()).click();
    expect(await region('Current motion').innerText()).toContain(name);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('a long name is shown whole beside its badges, and the arrow keys seek by 5 s while it plays', async () => {
    const motion = await addDance('wavefile_v2_full_body');
    await editScene({ do: 'default', motion });
    await menu().getByText('Default').and(page.locator('[data-in-use=true] *')).waitFor();
    const name = menu().getByText('wavefile_v2_full_body');
    expect(await name.evaluate((each) => [each.scrollWidth - each.clientWidth, each.clientHeight < 30])).toEqual([
      0,
      true,
    ]);

    await name.click();
    await editScene({ do: 'tune', motion, tuning: { ...USUAL_TUNING, speed: 25 } });
    await editScene({ do: 'seek', motion, atMs: 0 });
    for (const _ of [1, 2]) await page.getByLabel('Position').press('ArrowRight');
    await expect.poll(async () => Math.floor((await shownAtMs()) / 5000)).toBe(2);
  });

  test('a 25th file is added but not loaded', async () => {
    const buffer = Buffer.from(danceVmd(0.5));
    const library = new MotionLibrary(new Home(studio.home));
    for (let count = 0; count < 24; count++)
      await editScene({ do: 'load', motion: library.add(`step ${count}`, bakeVmd(buffer)).motion });
    await button('Browse motion files').click();
    await page.locator('[type=file]').setInputFiles({ name: 'last.vmd', mimeType: '', buffer });
    await page.getByRole('status').getByText('added but not loaded').waitFor();
    await button('Load: last').waitFor();
  });

  test('it can be walked by keyboard alone', async () => {
    const { keyboard } = page;
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    await editScene({ do: 'load', motion: IDLE });
    await tabTo(button('Procedural motions'), 'Enter');
    await tabTo(button('Load: autodance'), 'Enter');
    await keyboard.press('Escape');
    await expect.poll(focused).toBe('Procedural motions');
    await bothShow('No motion file is loaded', '◉ none In use Default', '○ idle', '○ autodance');

    for (const _ of ['music', 'files', 'autodance']) await keyboard.press('ArrowUp');
    await keyboard.press('Enter');
    await tabTo(button('Play', details()), 'Space');
    await tabTo(region('Speed').getByRole('slider'), 'End');
    await expect
      .poll(async () => (await editScene({ do: 'watch' })).scene.characters[0].tunings[AUTODANCE]?.speed)
      .toBe(200);
    await keyboard.press('Escape');

    await tabTo(button('Options: idle'), 'Enter', 'Shift+Tab');
    await tabTo(button('Set as default'), 'Enter');
    await bothShow('No motion file is loaded', '○ none', '○ idle Default', '◉ autodance In use');
    expect(await focused()).toBe('Options: idle');
    await tabTo(button('Follow the default'), 'Enter', 'Shift+Tab');
    await bothShow('No motion file is loaded', '○ none', '◉ idle In use Default', '○ autodance');
  });
});
