import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Home } from '../../../../base/store/home.ts';
import { scratchFolder, twinpet } from '../../../../dev/testing/commands.ts';
import { describeWith } from '../../../../dev/testing/needs.ts';
import { writeWhaleGirlPack } from '../../../../dev/testing/packs.ts';
import { sharedStudio } from '../../../../dev/testing/studio.ts';

describeWith(['chromium'], 'the Characters view', () => {
  const studio = sharedStudio();
  let page;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const choose = (name, text) =>
    page.locator('input[accept]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
  const post = async (path, body, query = '') =>
    (await fetch(studio.address.replace('/?', `${path}?${query}&`), { method: 'POST', body })).json();
  const rig = (name) => JSON.stringify({ id: 'blue', name, extends: 'whale' });

  test('asks before it replaces a character, and removing one takes it off the stage', async () => {
    page = await studio.open('characters');
    await choose('rig.json', rig('Old'));
    await button('Old').waitFor();
    await choose('rig.json', rig('New'));
    expect(await page.getByRole('dialog').innerText()).toContain('Replace blue?');
    await button('Keep').click();
    expect(readFileSync(join(studio.home, 'characters', 'blue', 'character.json'), 'utf8')).toContain('"Old"');
    await choose('rig.json', rig('New'));
    await button('Replace').click();

    await post('/scene', '{"do": "addCharacter", "id": "blue"}');
    await button('Remove New').click();
    await button('Remove').click();
    await expect.poll(async () => (await post('/scene', '{"do": "watch"}')).scene.characters).toHaveLength(1);
  });

  test('lists each kind of damaged character as such, and removes it', async () => {
    const home = new Home(studio.home);
    await twinpet(studio.home, 'character', 'add', await writeWhaleGirlPack(scratchFolder(), { side: 16 }));
    home.write('characters/blob/0.png', 'torn');
    home.write('characters/cut/character.json', '{"vers');
    home.write('characters/bare/0.png', '');
    home.write('characters/odd/character.json', '{"name": "odd", "kind": "rig", "rig": {"shapes": 3}}');
    page = await studio.open('characters');
    const damaged = page.locator('.character', { hasText: 'Damaged' }).locator('b');
    await expect.poll(() => damaged.allTextContents()).toEqual(['Blob', 'odd', 'bare', 'cut']);
    for (const name of ['Blob', 'odd', 'bare', 'cut']) {
      await button(`Remove ${name}`).click();
      await button('Remove').click();
      await button(`Remove ${name}`).waitFor({ state: 'detached' });
    }
    expect(readdirSync(home.pathOf('characters'))).toEqual([]);
  });

  test('adds a folder with 2,100 files under .git', async () => {
    const folder = join(scratchFolder(), 'teal');
    mkdirSync(join(folder, '.git'), { recursive: true });
    for (let count = 0; count < 2100; count++) writeFileSync(join(folder, '.git', String(count)), '');
    writeFileSync(join(folder, 'rig.json'), '{"extends": "whale"}');
    page = await studio.open('characters');
    await page.locator('[webkitdirectory]').setInputFiles(folder);
    await button('teal').waitFor();
  });

  test('has the routes by which a program adds a pack or a file, and those replace unasked', async () => {
    const form = new FormData();
    form.append('path', 'pack%2Frig.json');
    form.append('file', new Blob([rig('Sent')]));
    for (const _ of [1, 2]) expect(await post('/studio/characters/add', form)).toEqual([{ id: 'blue', name: 'Sent' }]);
    expect(await post('/studio/import', 'hello', 'name=notes.txt')).toEqual([
      { name: 'notes.txt', outcome: 'refused', reason: 'unknown' },
    ]);
  });

  test("tells the built-in names, and a zip's and a pack's faults, in Chinese", async () => {
    await twinpet(studio.home, 'config', 'set', 'language', 'zh');
    page = await studio.open('characters');
    await page.locator('html[lang=zh-Hans]').waitFor();
    await button('鲸鱼').waitFor();
    await choose('torn.zip', 'PK rubbish');
    await page.getByText('无法使用 torn.zip：压缩包已损坏或不完整，请重新下载或打包。').waitFor();
    await choose('rig.json', '{"extends": "whale", "colours": {"ink": "blue"}}');
    await page.getByText('无法使用 rig.json：colours.ink：应为“#f05545”这样的颜色。').waitFor();
  });
});
