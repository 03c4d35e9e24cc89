// A flashed device outlives updates of the desktop, and a desktop may be older than the device's firmware.
import { expect, onTestFinished, test } from 'vitest';
import { BUILT_COMMAND, scratchFolder } from '../testing/commands.ts';
import { MockModel } from '../testing/mock-model.ts';
import { MockWeather } from '../testing/mock-weather.ts';
import { describeUnless, missingAmong } from '../testing/needs.ts';
import { writeWhaleGirlPack } from '../testing/packs.ts';
import { danceVmd } from '../testing/vmd.ts';
import { Household } from './household.ts';
import { buildFolderOf, commandIn, needsOf, RELEASES } from './releases.ts';

/** Gives what the hook has been told so far. */
function ask(house, session_id, tool_name, tool_input) {
  const asked = { reply: '' };
  house
    .call('/hooks/claude?answer=1', {
      hook_event_name: 'PermissionRequest',
      session_id,
      cwd: '/harbour',
      tool_name,
      tool_input,
    })
    .then((response) => response.text())
    .then((reply) => Object.assign(asked, { reply }))
    // One that nobody answers ends with the pet.
    .catch(() => {});
  return asked;
}

async function answer(house, key, text, tool = 'Bash', input = { command: text }) {
  const asked = ask(house, 'a', tool, input);
  await house.deviceShows(text);
  await house.pressUntil(key, () => asked.reply !== '');
  return JSON.parse(asked.reply.split('\n')[1]).hookSpecificOutput.decision.behavior;
}

/** A plain card has no keys for a question, which must not hold up the requests behind it. */
async function passesOverQuestions(house) {
  const question = { question: 'Which?', header: 'Store', options: [{ label: 'Redis' }, { label: 'SQLite' }] };
  const asked = ask(house, 'b', 'AskUserQuestion', { questions: [question] });
  await house.deviceSays('status', ', 1 waiting');
  expect(await answer(house, 'y', 'Split the parser', 'ExitPlanMode', { plan: 'Split the parser' })).toBe('allow');
  expect(asked.reply).toBe('');
  await house.call('/hooks/claude', { hook_event_name: 'SessionEnd', session_id: 'b', cwd: '/harbour' });
}

async function cannotJump(house) {
  await house.press('j');
  await house.deviceShows('Update Twinpet on the computer.');
}

async function listsSessions(house) {
  await house.call('/events', { event: 'ask', session: 'backup' });
  await house.deviceSays('status', ', 1 waiting');
  await house.press('l');
  await house.deviceShows('backup');
  await house.deviceShows('harbour');
  await house.press('esc');
}

async function chats(house) {
  const model = await MockModel.start();
  onTestFinished(() => model.stop());
  await house.configure({ 'chat.url': model.url });
  await house.press('tab', 'h', 'i', 'enter');
  await expect.poll(() => model.calls[0]?.body.messages.at(-1)).toEqual({ role: 'user', content: 'hi' });
  model.calls[0].say('Snip ', 'snap').finish();
  await house.deviceShows('Snip snap');
  await house.press('tab');
}

async function sharesSettings(house) {
  const desktopHas = (key, value) => expect.poll(() => house.run('config', 'get', key)).toBe(`${value}\n`);
  await house.configure((await MockWeather.start()).urls);
  await house.deviceSays('config weather.geocodingUrl', '127.0.0.1');
  await house.type('config weather.city Vienna', /Vienna, Austria/);
  await desktopHas('weather.city', 'Vienna, Austria');
  await house.type('config name Pinch', /Pinch/);
  await desktopHas('name', 'Pinch');

  // What the desktop has taken over, it can change again.
  await house.configure({ name: 'Claw', 'weather.city': 'Paris' });
  await house.deviceSays('config name', 'name = "Claw"');
  await house.deviceSays('config weather.city', 'Paris, Île-de-France, France');
}

async function sharesArt(house) {
  await house.run('character', 'add', await writeWhaleGirlPack(scratchFolder(), { side: 16 }));
  await house.run('character', 'use', 'blob');
  await house.call('/motions?name=sway', danceVmd());
  await house.deviceSays('config character', 'character = "blob"');
  await house.press('c', 'up');
  await house.deviceShows('sway');
  await house.press('enter', 'esc');
  await house.deviceSays('status', /^motion: sway at \d+ ms$/m);
  await expect.poll(() => house.run('motion', 'list', '--json')).toContain('"id":"sway","name":"sway","inUse":true');
}

/** The first release's firmware forgets a setting that is changed alone. */
async function keepsWhatIsChangedApart(house) {
  await house.pet.stop();
  await house.deviceSays('status', 'link: alone');
  await house.type('config opacity 70', /= 70/);
  await house.startPet();
  await expect.poll(() => house.run('config', 'get', 'opacity')).toBe('70\n');
  // That desktop confirms an edit only by sending the same value back, which it puts off while it loads a character.
  await house.configure({ name: 'Snap' });
  await house.deviceSays('config name', 'name = "Snap"');
  await house.configure({ opacity: 90 });
  await house.deviceSays('config opacity', '= 90');
}

async function survivesFlashing(house, firmware) {
  await house.device.stop();
  await house.startDevice(firmware);
  await house.deviceSays('status', /^motion: sway at \d+ ms$/m);
  await house.deviceSays('status', 'link: Wi-Fi');
  expect(house.device.stdout).not.toMatch(/^(error|warning): .*stored/m);
}

for (const release of RELEASES) {
  const old = commandIn(buildFolderOf(release));
  describeUnless([...needsOf(release), ...missingAmong(['socat'])], `release ${release}`, () => {
    test.each([
      ["its firmware with today's desktop", { device: old }, BUILT_COMMAND],
      ["its desktop with today's firmware", { desktop: old }, old],
    ])('%s pairs, approves, chats and shares, by USB and then by Wi-Fi', async (_, commands, otherFirmware) => {
      const house = new Household(commands);
      await house.pair();
      expect(await answer(house, 'n', 'git push')).toBe('deny');
      await (commands.device ? passesOverQuestions(house) : cannotJump(house));
      await sharesSettings(house);
      await sharesArt(house);
      if (!commands.device) await keepsWhatIsChangedApart(house);

      await house.cable.pull();
      await house.linkedBy('udp');
      expect(await answer(house, 'y', 'npm test')).toBe('allow');
      await chats(house);
      await listsSessions(house);
      await survivesFlashing(house, otherFirmware);
    });
  });
}
