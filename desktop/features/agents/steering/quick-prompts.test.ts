import { expect, onTestFinished, test, vi } from 'vitest';
import { findSetting } from '../../../app/settings/all-settings.ts';
import { Home } from '../../../base/store/home.ts';
import { Rig } from '../../../dev/testing/agents.ts';
import { scratchFolder } from '../../../dev/testing/commands.ts';
import { LiveAgentSettings } from '../settings.ts';
import { startSteering } from './start-steering.ts';

test('a running pet offers the quick prompts as they are set, each on one line', async () => {
  const home = new Home(scratchFolder());
  const { tracker } = new Rig();
  vi.useRealTimers();
  const settings = new LiveAgentSettings(home);
  onTestFinished(settings.stop);
  const { steering } = startSteering([], tracker, async () => undefined, settings);
  let offered = steering.quickPrompts;
  steering.on('change', () => {
    offered = steering.quickPrompts;
  });
  expect(offered).toEqual(['Continue', 'Run the tests']);

  await findSetting('quickPrompt.1').write(home, '');
  await findSetting('quickPrompt.3').write(home, 'Commit "it",\nand push');
  await findSetting('quickPrompt.4').write(home, '好'.repeat(16));
  await expect(findSetting('quickPrompt.4').write(home, '好'.repeat(17))).rejects.toThrow('at most 48 bytes');
  await expect.poll(() => offered).toEqual(['Run the tests', 'Commit "it", and push', '好'.repeat(16)]);
});
