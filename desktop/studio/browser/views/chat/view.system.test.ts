import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { twinpet } from '../../../../dev/testing/commands.ts';
import { MockModel } from '../../../../dev/testing/mock-model.ts';
import { describeWith } from '../../../../dev/testing/needs.ts';
import { screenShows, sharedStudio } from '../../../../dev/testing/studio.ts';

describeWith(['chromium'], "the studio's chat", () => {
  const studio = sharedStudio('demo');
  let model;
  beforeAll(async () => {
    model = await MockModel.start();
  });
  afterAll(() => model.stop());

  const said = (page) => page.getByRole('log').locator('li p').allTextContents();
  const draft = (page) => page.locator('textarea').inputValue();

  async function openChat() {
    const page = await studio.open('chat');
    await page.getByText('the Cardputer leads').waitFor();
    return page;
  }

  async function type(page, text) {
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  }

  test('with no endpoint the text is kept, and the settings take one; the key is never shown', async () => {
    const page = await openChat();
    await type(page, 'Hello?');
    await page.getByRole('alert').getByRole('link').press('Enter');
    for (const [label, text] of Object.entries({ Address: model.url, Model: 'tiny', 'API key': 'sk-unseen' })) {
      await page.getByLabel(label, { exact: true }).focus();
      await type(page, text);
    }
    await expect.poll(() => page.getByPlaceholder('Saved, and never shown').inputValue()).toBe('');

    await page.getByRole('link', { name: 'Chat' }).press('Enter');
    await expect.poll(() => draft(page)).toBe('Hello?');
    await page.keyboard.press('Enter');
    const call = await model.nextCall();
    expect([call.headers.authorization, call.body.model]).toEqual(['Bearer sk-unseen', 'tiny']);
    call.refuse(401);
    await page.getByText('401: Key refused.').waitFor();
    await expect.poll(() => draft(page)).toBe('Hello?');
    expect(await page.content()).not.toContain('sk-unseen');
  });

  test('one conversation streams to the page and to the device, and goes on from either', async () => {
    const [page, device] = [await openChat(), await studio.open('cardputer')];
    await type(page, '你好');
    const first = (await model.nextCall()).say('<img src=x onerror=alert(1)>');
    await expect.poll(() => said(page)).toEqual(['你好', '<img src=x onerror=alert(1)>']);
    await page.locator('[data-state=talk]').waitFor();
    first.say('\nHello!').finish();

    await device.getByRole('button', { name: 'tab', exact: true }).click();
    await expect.poll(() => screenShows(device, 'Hello!')).toBe(true);
    for (const key of ['y', 'ArrowLeft', 'o', 'k', 'a', 'Enter']) await device.keyboard.press(key, { delay: 30 });
    const second = (await model.nextCall()).say('Go on');
    expect(second.body.messages.slice(1).map(({ content }) => content)).toEqual([
      '你好',
      '<img src=x onerror=alert(1)>\nHello!',
      'okay',
    ]);
    await expect.poll(async () => (await said(page)).slice(2)).toEqual(['okay', 'Go on']);

    await page.keyboard.press('Escape');
    await page.getByText('Cut short').waitFor();
    await expect.poll(() => screenShows(device, 'Stopped.')).toBe(true);
    await page.locator('[data-state=talk]').waitFor({ state: 'detached' });
  });

  test('it speaks Chinese, refuses too long a message, and forgets when asked', async () => {
    const page = await openChat();
    const home = join(
      studio.home,
      readdirSync(studio.home).find((name) => name.startsWith('twinpet-demo-')),
    );
    await twinpet(home, 'config', 'set', 'language', 'zh');
    await page.getByRole('button', { name: '发送' }).waitFor();
    await type(page, '长'.repeat(8001));
    await page.getByText('一条消息最多 8000 个字符。').waitFor();
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    const call = await model.nextCall();
    expect(call.body.messages.at(-1).content).toHaveLength(8000);
    call.refuse(429);
    await page.getByText('429: 请求太多').waitFor();

    await page.getByRole('button', { name: '清空' }).press('Enter');
    await page.getByRole('dialog').getByRole('button', { name: '清空' }).press('Enter');
    await page.getByText('打个招呼吧').waitFor();
    expect(await said(page)).toEqual([]);
  });
});
