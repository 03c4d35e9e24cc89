import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Home } from '../../../base/store/home.ts';
import { scratchFolder, twinpet } from '../../../dev/testing/commands.ts';
import { describeWith } from '../../../dev/testing/needs.ts';
import { writeWhaleGirlPack } from '../../../dev/testing/packs.ts';
import { enter, sharedStudio } from '../../../dev/testing/studio.ts';
import { readSettings, writeSetting } from '../../../features/settings/settings-file.ts';

/** As WCAG 2 defines it, for two opaque colours. */
function contrastOf(...colours) {
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const light = colours.map(([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
  return Math.max(...light) / Math.min(...light);
}

describeWith(['chromium'], "the studio's shell", () => {
  const studio = sharedStudio();
  const home = () => new Home(studio.home);
  const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);

  async function openIn(language, view, options?) {
    writeSetting(home(), 'language', language);
    const page = await studio.open(view, options);
    await page.locator(`html[lang^=${language}]`).waitFor();
    return page;
  }

  test('a text box shows the stored value or a lasting error, and Enter always submits', async () => {
    const page = await openIn('en', 'settings');
    const box = page.getByRole('textbox', { name: 'Name', exact: true });
    await box.fill('  Pinchy ');
    await box.press('Tab');
    await expect.poll(() => box.inputValue()).toBe('Pinchy');
    expect(String(readSettings(home()).name)).toBe('Pinchy');

    await page.route('**/studio/settings?*', (route) => route.abort(), { times: 1 });
    await enter(box, 'Claws');
    const fault = page.locator('[data-setting=name]').getByRole('alert');
    expect(await fault.innerText()).toBe('Twinpet did not answer. Check that it is running, and try again.');
    await box.press('Tab');
    await page.keyboard.press('Escape');
    expect([await box.inputValue(), await fault.count()]).toEqual(['Claws', 1]);
    await box.press('Enter');
    await expect.poll(() => String(readSettings(home()).name)).toBe('Claws');
    expect(await fault.count()).toBe(0);
  });

  test.each([
    [undefined, 'Twinpet 没有响应。请确认它正在运行，然后重试。'],
    [{ status: 502, body: '<h1>Bad Gateway</h1>' }, 'Twinpet 没有响应。请确认它正在运行，然后重试。'],
    [{ status: 401, json: { error: 'The token is missing or wrong' } }, 'Twinpet 已重新启动，请重新打开工作室。'],
    [{ status: 400, json: { error: 'Invalid input: expected string' } }, 'Twinpet 无法使用这个值。'],
    [{ status: 422, json: { error: 'No', phrase: { en: 'No', zh: '不行' } } }, '不行'],
  ])('the answer %j is told as %s', async (answer, told) => {
    const page = await openIn('zh', 'growth');
    await page.route('**/studio/touch?*', (route) => (answer ? route.fulfill(answer) : route.abort()));
    await page.getByRole('button', { name: '摸摸' }).click();
    expect(await page.getByRole('alert').innerText()).toBe(`没有成功\n${told}`);
  });

  test('every error of a batch can be read, and closing them gives the focus back', async () => {
    const page = await openIn('en', 'growth');
    let count = 0;
    await page.route('**/studio/touch?*', (route) => route.fulfill({ status: 422, json: { error: `#${++count}` } }));
    for (let each = 0; each < 12; each++) await page.getByRole('button', { name: 'Pat' }).press('Enter');
    await expect.poll(() => page.getByRole('alert').count()).toBe(12);
    await page.getByRole('alert').first().getByRole('button').click();
    await page.getByRole('button', { name: 'Close all 11' }).press('Enter');
    await expect.poll(() => focused(page)).toBe('Pat');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('after a removal, the focus is on the next row', async () => {
    for (const id of ['ann', 'bob']) {
      const folder = await writeWhaleGirlPack(join(scratchFolder(), id), { id, name: id });
      await twinpet(studio.home, 'character', 'add', folder);
    }
    const page = await openIn('en', 'characters');
    await page.getByRole('button', { name: 'Remove ann' }).press('Enter');
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).press('Enter');
    await expect.poll(() => focused(page)).toBe('bob');
  });

  test.each(['light', 'dark'])(
    'badges have a contrast of 4.5 in the %s theme, whatever they lie on',
    async (colorScheme) => {
      const page = await openIn('en', 'characters', { colorScheme });
      await page.locator('.character .badge').waitFor();
      const painted = await page.evaluate(() => {
        for (const hue of ['', 'accent', 'sea', 'good', 'warn'])
          document.body.append(Object.assign(document.createElement('span'), { className: `badge ${hue}` }));
        const paint = (...colours) => {
          const context = new OffscreenCanvas(1, 1).getContext('2d');
          for (const fillStyle of colours) Object.assign(context, { fillStyle }).fillRect(0, 0, 1, 1);
          return [...context.getImageData(0, 0, 1, 1).data];
        };
        return [...document.querySelectorAll('.badge')].flatMap((badge) => {
          const { color, backgroundColor } = getComputedStyle(badge);
          return ['white', 'black'].map((below) => [paint(color), paint(below, backgroundColor)]);
        });
      });
      expect(painted).toHaveLength(12);
      expect(Math.min(...painted.map((pair) => contrastOf(...pair)))).toBeGreaterThanOrEqual(4.5);
    },
  );
});
