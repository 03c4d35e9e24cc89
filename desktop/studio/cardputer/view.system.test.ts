import { expect, test } from 'vitest';
import { describeWith } from '../../testing/needs.ts';
import { sharedStudio } from '../../testing/studio.ts';

describeWith(['chromium'], "the studio's virtual Cardputer", () => {
  const studio = sharedStudio('demo');

  async function openDemo() {
    const page = await studio.open();
    await page.getByText('the Cardputer leads').waitFor();
    await screenOf(page).waitFor();
    return page;
  }

  const screenOf = (page) => page.getByRole('img', { name: "The Cardputer's screen" });

  /** The hearts are the only strong pink. */
  const showsHearts = (canvas) =>
    canvas.evaluate((element) => {
      const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
      return data.some((red, at) => at % 4 === 0 && red > 240 && data[at + 1] < 135 && data[at + 2] > 150);
    });

  async function ask(page, line) {
    await page.getByLabel('Console command').fill(line);
    await page.keyboard.press('Enter');
  }

  test("Space on the computer's keyboard shows hearts on both bodies", async () => {
    const page = await openDemo();
    const bodies = [screenOf(page), page.getByRole('img', { name: 'The desktop pet' })];
    const hearts = () => Promise.all(bodies.map(showsHearts));
    expect(await hearts()).toEqual([false, false]);
    await page.keyboard.press('Space');
    await expect.poll(hearts).toEqual([true, true]);
  });

  test('a key of the drawn keyboard is held for as long as the pointer holds it', async () => {
    const page = await openDemo();
    await page.getByRole('button', { name: 'left', exact: true }).hover();
    await page.mouse.down();
    await expect.poll(() => ask(page, 'status').then(() => page.getByRole('log').textContent())).toContain('x 0.00');
    await page.locator('[data-state=walk]').waitFor();
    await page.mouse.up();
    await page.locator('[data-state=idle]').waitFor();
  });

  test('F2 and F4 stand in for fn and tab', async () => {
    const page = await openDemo();
    await page.keyboard.down('F2');
    await page.getByRole('button', { name: 'fn', pressed: true }).waitFor();
    await page.keyboard.up('F2');
    const mode = async () => (await (await fetch(studio.address.replace('/?', '/status?'))).json()).mode;
    for (const next of ['CHAT', 'COMPANION']) {
      await page.keyboard.press('F4');
      await expect.poll(mode).toBe(next);
    }
  });

  test('the power switch hands the lead over and back', async () => {
    const page = await openDemo();
    await page.getByRole('switch').click();
    await page.getByText('the desktop leads').waitFor();
    await screenOf(page).waitFor({ state: 'detached' });
    await page.getByRole('switch').click();
    await page.getByText('the Cardputer leads').waitFor();
    await screenOf(page).waitFor();
  });

  test('it plays the tones, and dims the screen as the backlight does', async () => {
    const page = await openDemo();
    await page.evaluate(() => {
      OscillatorNode.prototype.stop = function () {
        document.title += ` ${this.frequency.value}`;
      };
    });
    await page.keyboard.press('Space');
    await expect.poll(() => page.title()).toBe('Twinpet 1319 1760');
    await ask(page, 'config brightness 40');
    await expect
      .poll(() => screenOf(page).evaluate((canvas) => getComputedStyle(canvas).filter))
      .toBe('brightness(0.65)');
  });

  // These two come last: one takes the device off its network, and the other stops the pet.
  test('what the console prints stays text', async () => {
    const page = await openDemo();
    await ask(page, 'config wifi.ssid <img src=x onerror=alert(1)>');
    await expect.poll(() => page.getByRole('log').textContent()).toContain('joining "<img src=x onerror=alert(1)>"');
    expect(await page.locator('img').count()).toBe(0);
  });

  test('it says when the program has stopped', async () => {
    const page = await studio.open();
    await screenOf(page).waitFor();
    await studio.pet.stop();
    expect(await page.getByRole('alert').textContent()).toContain('Twinpet has stopped');
  });
});
