import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALL_SETTINGS } from '../../../app/settings/all-settings.ts';
import { askPet } from '../../../base/running-pet/running-pet.ts';
import { Home } from '../../../base/store/home.ts';
import { scratchFolder, statusIn, twinpet } from '../../../dev/testing/commands.ts';
import { describeWith } from '../../../dev/testing/needs.ts';
import { filesIn, writeCodexPack, writeWhaleGirlPack } from '../../../dev/testing/packs.ts';
import { dropFiles, sharedStudio, tabTo } from '../../../dev/testing/studio.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

describeWith(['chromium'], "the studio's views", () => {
  const studio = sharedStudio();
  const stored = () => JSON.parse(readFileSync(join(studio.home, 'settings.json'), 'utf8'));
  const emit = (event, session) =>
    fetch(studio.address.replace('/?', '/events?'), { method: 'POST', body: JSON.stringify({ event, session }) });

  test('characters move, and are added from a folder or a drop, chosen and removed', async () => {
    const page = await studio.open('characters');
    const button = (name) => page.getByRole('button', { name, exact: true });
    const whale = () =>
      button('Whale')
        .locator('canvas')
        .evaluate((canvas) => canvas.toDataURL());
    const seen = new Set();
    await expect.poll(async () => seen.add(await whale()).size).toBeGreaterThan(2);

    const folder = await writeWhaleGirlPack(join(scratchFolder(), 'pack'), { name: MARKUP });
    await page.locator('[webkitdirectory]').setInputFiles(folder);
    await button(MARKUP).click();
    await page.getByRole('region', { name: MARKUP }).waitFor();
    expect(stored().character).toBe('blob');
    expect(await page.locator('img').count()).toBe(0);

    const loose = await writeCodexPack(scratchFolder());
    const drop = (files) => dropFiles(page.getByText('Drop a pack here'), files);
    await drop({ 'broken.zip': Buffer.from('no zip') });
    expect(await page.getByRole('alert').innerText()).toContain('Cannot use broken.zip: ');
    await drop(filesIn(loose));
    await button('Dot').waitFor();

    await button(`Remove ${MARKUP}`).click();
    // As the second half of a double click.
    await button('Remove').dispatchEvent('click', { detail: 2 });
    await button('Remove').click();
    await page.getByRole('region', { name: 'Lobster' }).waitFor();
    expect(await page.locator('.character b').allTextContents()).toEqual(['Lobster', 'Whale', 'Dot']);
  });

  test('a double click dismisses one session, and a script that waits can be dismissed too', async () => {
    const page = await studio.open('sessions');
    for (const session of ['alpha', 'beta']) await emit('ask', session);
    const ids = async () => (await statusIn(studio.home)).sessions.map(({ id }) => id);
    await page.getByText('beta').waitFor();
    await page.getByRole('button', { name: 'Dismiss' }).first().dblclick({ delay: 100 });
    await page.getByText('alpha').waitFor({ state: 'detached' });
    expect(await ids()).toEqual(['beta']);
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await expect.poll(ids).toEqual([]);
  });

  test('a jump that fails says why', async () => {
    const page = await studio.open('sessions');
    (await askPet(new Home(studio.home), 'POST /events', { event: 'ask', session: 'far' })).resume();
    await page.getByRole('button', { name: 'Go there' }).click();
    await page.getByText('It is not known in which terminal it runs.').waitFor();
    await emit('session-end', 'far');
    await page.getByText('All is quiet').waitFor();
  });

  test("a session's text is shown as text, with the figures that are known, until showText hides it", async () => {
    const page = await studio.open('sessions');
    const hook = (fields, query = '') =>
      askPet(new Home(studio.home), `POST /hooks/claude${query}`, {
        session_id: 's',
        cwd: '/work/shop',
        ...fields,
      }).then((response) => response.resume());
    await hook({ hook_event_name: 'UserPromptSubmit', prompt: `Title ${MARKUP}` });
    await hook({ hook_event_name: 'Stop', last_assistant_message: `Done.\n${MARKUP}` });
    await hook({ context_window: { used_percentage: 34 } }, '?event=StatusLine');
    const row = page.locator('main li');
    await row.getByText('Last reply').click();
    await expect
      .poll(() => row.innerText())
      .toMatch(/^shop Title <img.*\/work\/shop\nContext\n34%\nLast reply\s+Done.\n<img/s);
    expect([await row.locator('img').count(), await row.locator('progress').count()]).toEqual([0, 1]);
    await twinpet(studio.home, 'config', 'set', 'showText', 'false');
    await expect.poll(() => row.innerText()).not.toContain('<img');
    await hook({ hook_event_name: 'SessionEnd', reason: 'clear' });
    await row.waitFor({ state: 'detached' });
  });

  test('sessions are live and can be dismissed, and their work shows as growth', async () => {
    const page = await studio.open('sessions');
    const rows = () => page.locator('main li').allInnerTexts();
    await page.getByText('All is quiet').waitFor();
    for (const session of [MARKUP, 'web']) await emit('turn-start', session);
    await expect.poll(rows).toEqual([expect.stringContaining('running'), expect.stringContaining('running')]);
    for (const event of ['task-done', 'turn-end']) await emit(event, MARKUP);
    await expect.poll(async () => (await rows())[0]).toContain(`${MARKUP}\nscript · done`);
    await page.getByRole('link', { name: 'Sessions 1' }).waitFor();
    await page.getByRole('button', { name: 'Dismiss' }).click();
    await page.getByRole('link', { name: 'Sessions', exact: true }).waitFor();
    const { sessions, growth } = await statusIn(studio.home);
    expect(sessions.map(({ unseen }) => unseen)).toEqual([false, false]);

    await page.getByRole('link', { name: 'Growth' }).click();
    await page.getByRole('heading', { name: 'Level 1 First Catch' }).waitFor();
    await page.getByText(`${growth.experience} of 50 XP`).waitFor();
    await emit('task-done', 'web');
    await page.getByText('Task 2 done').waitFor();
  });

  test('settings are changed by keyboard, refused with the cause, and follow the command line', async () => {
    const page = await studio.open('settings');
    const role = (kind, name) => page.getByRole(kind, { name, exact: true });
    await tabTo(role('textbox', 'Name'), 'Z');
    await tabTo(role('switch', 'Sounds'), 'Space');
    await tabTo(role('radio', '2×'), 'ArrowRight');
    await tabTo(role('slider', 'Opacity'), 'Home');
    await tabTo(role('combobox', 'Falls asleep after'), 'ArrowDown');
    await expect
      .poll(stored)
      .toMatchObject({ name: 'Z', sound: false, size: 3, opacity: 20, 'sleep.desktopMs': 120_000 });

    await role('textbox', 'Name').fill('x'.repeat(49));
    await page.keyboard.press('Enter');
    expect(await page.getByRole('alert').innerText()).toBe('Name has room for at most 48 characters of these 49.');
    expect(stored().name).toBe('Z');
    await page.keyboard.press('Escape');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    expect(await role('textbox', 'Name').inputValue()).toBe('Z');

    const shortest = role('combobox', 'Shortest rest between strolls');
    await shortest.selectOption('60000');
    await page.getByText('The shortest rest between strolls cannot be above the longest.').waitFor();
    await expect.poll(() => shortest.inputValue()).toBe('18000');

    await twinpet(studio.home, 'config', 'set', 'burst.errorMs', 4321);
    await expect
      .poll(() => role('combobox', 'Is startled by a failure').locator(':checked').textContent())
      .toBe('4.321 sec');

    const offered = await page
      .locator('[data-setting]')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.setting));
    const owned = ALL_SETTINGS.map(({ field }) => field.key).filter(
      (key) => !/^(character$|weather\.|chat\.)/.test(key),
    );
    expect(offered).toEqual(expect.arrayContaining(owned));
  });

  test('a hidden tab gives its connection back, and catches up when it is shown', async () => {
    const page = await studio.open('growth');
    await page.getByRole('heading', { name: /^Level/ }).waitFor();
    const setHidden = (value) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    const streams = [];
    page.on('request', (request) => request.url().includes('/studio/news') && streams.push(request));
    await Promise.all([page.waitForEvent('requestfailed'), setHidden(true)]);
    await emit('task-fail', 'web');
    expect(streams).toEqual([]);
    await setHidden(false);
    await page.getByText('Weathered a failure').waitFor();
  });

  test('every view is reached by keyboard, and fits a narrow window, in Chinese and in the dark', async () => {
    const page = await studio.open('growth', { viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
    await tabTo(page.getByRole('radio', { name: 'English' }), 'ArrowRight');
    await page.locator('html[lang=zh-Hans]').waitFor();
    expect(stored().language).toBe('zh');
    const titles = [];
    for (const link of await page.getByRole('navigation').getByRole('link').all()) {
      await tabTo(link, 'Enter', 'Shift+Tab');
      await link.and(page.locator('[aria-current=page]')).waitFor();
      await page.locator('main > header + *').waitFor();
      titles.push(await page.locator('h1').textContent());
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    expect(titles).toEqual(['舞台', '角色', '会话', '聊天', '成长', 'Cardputer', '设置']);
    const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const dark = await paper();
    await page.emulateMedia({ colorScheme: 'light' });
    expect(await paper()).not.toBe(dark);
  });
});
