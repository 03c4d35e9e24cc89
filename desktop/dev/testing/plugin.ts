import { createRequire } from 'node:module';
import { fakePet, type Post } from './fake-pet.ts';
import { User } from './user.ts';

/** Installs a plugin and loads that copy, as its host would, with a fake pet listening. */
export async function installedPlugin<Plugin>(
  agent: string,
  file: string,
): Promise<{ user: User; plugin: Plugin; posts: Post[] }> {
  const user = new User();
  await user.hooks('install', agent);
  user.write('plugin.mjs', user.read(file));
  return { user, plugin: createRequire(import.meta.url)(user.pathOf('plugin.mjs')), posts: await fakePet(user.home) };
}
