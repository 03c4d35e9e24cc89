// The chat's box and its settings, on a pet that has no device.
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Home } from '../../../../base/store/home.ts';
import { MockModel } from '../../../../dev/testing/mock-model.ts';
import { describeWith } from '../../../../dev/testing/needs.ts';
import { enter, sharedStudio } from '../../../../dev/testing/studio.ts';
import { CHAT_GROUP } from '../../../../features/chat/settings.ts';

describeWith(['chromium'], "the studio's chat, with no device", () => {
  const studio = sharedStudio('run', (home) => new Home(home).write('conversation.json', '{"messages":[{"te'));
  const home = () => new Home(studio.home);
  const storedKey = () => String(CHAT_GROUP.read(home()).key);
  let a;
  let b;
  beforeEach(async () => {
    [a, b] = [await MockModel.start(), await MockModel.start()];
    CHAT_GROUP.write(home(), { 'chat.url': a.url, 'chat.key': 'sk-a' });
  });
  afterEach(() => [a, b].map((model) => model.stop()));

  const said = (page) => page.getByRole('log').locator('li p').allTextContents();
  const button = (page, name) => page.getByRole('button', { name, exact: true });
  const boxOf = (page, label) => page.getByLabel(label, { exact: true });

  async function forget(page) {
    await button(page, 'Forget').click();
    await button(page.getByRole('dialog'), 'Forget').click();
    await page.getByText('Say hello').waitFor();
  }

  test('a damaged conversation is named, and can be forgotten', async () => {
    const page = await studio.open('chat');
    await page.getByText('The saved conversation cannot be read').waitFor();
    await forget(page);
    await page.getByRole('alert').waitFor({ state: 'detached' });
    expect(JSON.parse(String(home().read('conversation.json'))).messages).toEqual([]);
  });

  test('a reload loses neither a question that then fails, nor what is being typed', async () => {
    const page = await studio.open('chat');
    const box = boxOf(page, 'Message');
    await enter(box, 'Are you there?');
    const call = await a.nextCall();
    await box.fill('And also');
    await page.reload();
    await button(page, 'Stop').waitFor();
    call.refuse(500);
    await expect.poll(() => box.inputValue()).toBe('Are you there?\nAnd also');
    await page.reload();
    await page.getByRole('alert').waitFor();
    expect(await box.inputValue()).toBe('Are you there?\nAnd also');
  });

  test('sending scrolls to the end, a double click does not stop it, and Stop and Forget give nothing back', async () => {
    const page = await studio.open('chat');
    const [box, log] = [boxOf(page, 'Message'), page.getByRole('log')];
    await enter(box, 'Long');
    (await a.nextCall()).say('line\n'.repeat(200)).finish();
    await log.and(page.locator('[aria-busy=false]')).getByText('line').waitFor();
    await log.evaluate((each) => each.scrollTo(0, -500));
    expect(await log.evaluate((each) => each.scrollTop)).toBe(-500);

    await box.fill('Twice');
    const { x, y } = await button(page, 'Send').boundingBox();
    await page.mouse.click(x + 20, y + 20);
    await button(page, 'Stop').waitFor();
    await page.mouse.click(x + 20, y + 20);
    (await a.nextCall()).say('Going on');
    await page.getByText('Going on').waitFor();
    expect([await log.evaluate((each) => each.scrollTop), await log.getAttribute('aria-busy')]).toEqual([0, 'true']);

    const stop = (act) => Promise.all([page.waitForResponse(/chat\/say/), act()]);
    await stop(() => button(page, 'Stop').click());
    await page.getByText('Stopped.').waitFor();
    expect(await box.inputValue()).toBe('');

    await enter(box, 'No word yet');
    await a.nextCall();
    await stop(() => button(page, 'Stop').click());
    await page.getByText('Stopped.').waitFor();
    expect([await box.inputValue(), (await said(page)).at(-1)]).toEqual(['', 'No word yet']);

    await enter(box, 'Never mind');
    await a.nextCall();
    await stop(() => forget(page));
    expect(await box.inputValue()).toBe('');
  });

  test("B's key never goes to A, and a space does not remove a key", async () => {
    const page = await studio.open('settings');
    const [address, key] = [boxOf(page, 'Address'), boxOf(page, 'API key')];
    await enter(key, ' ');
    await page.getByText('That is no key, so the saved one stays.').waitFor();
    expect(storedKey()).toBe('sk-a');

    await enter(address, b.url);
    await page.getByText('Remove the key first').waitFor();
    await button(page, 'Remove the key').click();
    await enter(key, 'sk-b');
    await page.getByText(`The key was not saved, because the saved Address is ${new URL(a.url).origin}.`).waitFor();
    expect(storedKey()).toBe('');

    await address.press('Enter');
    await key.press('Enter');
    await expect.poll(storedKey).toBe('sk-b');
    await page.getByRole('link', { name: 'Chat' }).click();
    await enter(boxOf(page, 'Message'), 'Hi');
    const call = await b.nextCall();
    call.say('Hello').finish();
    expect([call.headers.authorization, a.calls]).toEqual(['Bearer sk-b', []]);
  });

  test('a key is refused if the address was changed elsewhere while it was being typed', async () => {
    const page = await studio.open('settings');
    await boxOf(page, 'API key').fill('sk-a2');
    CHAT_GROUP.write(home(), { 'chat.url': b.url, 'chat.key': '' });
    await expect.poll(() => boxOf(page, 'Address').inputValue()).toBe(b.url);
    await page.keyboard.press('Enter');
    await page.getByText('The key was not saved').waitFor();
    expect(storedKey()).toBe('');
  });
});
