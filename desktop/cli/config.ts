import { printable } from '../characters/names.ts';
import { ALL_SETTINGS, findSetting, isSecret } from '../store/all-settings.ts';
import { Home } from '../store/home.ts';
import { Prompt } from './prompt.ts';

export function getSetting(key?: string): void {
  const home = Home.usual();
  if (key !== undefined) console.log(printable(findSetting(key).read(home)));
  else for (const { field, read } of ALL_SETTINGS) console.log(`${field.key} = ${printable(read(home))}`);
}

/** So that it stays out of the shell's history and the list of processes. */
function askForSecret(key: string): Promise<string> {
  const prompt = new Prompt();
  return prompt.ask(key, { isSecret: true }).finally(() => prompt.close());
}

export async function setSetting(key: string, given: string): Promise<void> {
  const { field, write } = findSetting(key);
  const text = isSecret(field) && given === '-' ? await askForSecret(key) : given;
  for (const line of await write(Home.usual(), text)) console.log(printable(line));
}
