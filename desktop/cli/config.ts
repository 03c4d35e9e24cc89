import { printable } from '../characters/names.ts';
import { ALL_SETTINGS, findSetting } from '../store/all-settings.ts';
import { Home } from '../store/home.ts';

export function getSetting(key?: string): void {
  const home = Home.usual();
  if (key !== undefined) console.log(printable(findSetting(key).read(home)));
  else for (const { field, read } of ALL_SETTINGS) console.log(`${field.key} = ${printable(read(home))}`);
}

export async function setSetting(key: string, text: string): Promise<void> {
  for (const line of await findSetting(key).write(Home.usual(), text)) console.log(printable(line));
}
