import { ALL_SETTINGS, findSetting } from '../app/settings/all-settings.ts';
import { printable } from '../base/printable.ts';
import { Home } from '../base/store/home.ts';
import { lastAskedServer, notingRefusal } from '../features/chat/key-binding.ts';
import { Prompt } from './prompt.ts';

export function getSetting(key?: string): void {
  const home = Home.usual();
  if (key !== undefined) console.log(printable(findSetting(key).read(home)));
  else for (const { field, read } of ALL_SETTINGS) console.log(`${field.key} = ${printable(read(home))}`);
}

/** So that it stays out of the shell's history and the list of processes. */
async function askForKey(server: string): Promise<string> {
  const prompt = new Prompt();
  const what = server ? `chat.key for ${server}` : 'chat.key';
  const answer = await prompt.ask(what, { isSecret: true }).finally(() => prompt.close());
  if (answer === '') throw new Error('No key was given, so nothing has changed. To remove the key, set it to "".');
  return answer;
}

async function setKey(home: Home, given: string): Promise<string[]> {
  const server = lastAskedServer(home);
  await findSetting('chat.key').write(home, given === '-' ? await askForKey(server) : given, server);
  return given && server ? [`The key goes only to ${server}.`] : [];
}

function change(home: Home, key: string, given: string): Promise<string[]> {
  if (key === 'chat.key') return setKey(home, given);
  const written = findSetting(key).write(home, given);
  return key === 'chat.url' ? notingRefusal(home, given, written) : written;
}

export async function setSetting(key: string, given: string): Promise<void> {
  for (const line of await change(Home.usual(), key, given)) console.log(printable(line));
}
