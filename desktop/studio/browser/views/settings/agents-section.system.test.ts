import { expect, test } from 'vitest';
import { Home } from '../../../../base/store/home.ts';
import { describeWith } from '../../../../dev/testing/needs.ts';
import { enter, sharedStudio } from '../../../../dev/testing/studio.ts';
import { AGENT_SETTINGS, quickPromptsIn } from '../../../../features/agents/settings.ts';

describeWith(['chromium'], "the studio's quick prompts", () => {
  const studio = sharedStudio();

  test('can be added, emptied and reset, and one that is too long is refused', async () => {
    const card = (await studio.open('settings')).getByRole('region', { name: 'Your agents', exact: true });
    const box = (number) => card.getByRole('textbox', { name: `Quick prompt ${number}` });
    const stored = () => quickPromptsIn(AGENT_SETTINGS.read(new Home(studio.home)));
    await enter(box(3), '<b>提交</b>');
    await enter(box(1), '');
    await enter(box(4), 'x'.repeat(49));
    await card.getByRole('alert').getByText('48').waitFor();
    await expect.poll(stored).toEqual(['Run the tests', '<b>提交</b>']);
    await card.getByRole('button', { name: 'Reset to the default: Quick prompt 1' }).click();
    await expect.poll(stored).toEqual(['Continue', 'Run the tests', '<b>提交</b>']);
  });
});
