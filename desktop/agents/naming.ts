import { MAX_PROJECT_LENGTH } from './limits.ts';

/** The last part of a folder, from any system. */
export function projectOf(folder = ''): string {
  // A backslash is an ordinary character in a POSIX path.
  const parts = folder.split(folder.startsWith('/') ? '/' : /[\\/]/);
  const last = parts.findLast(Boolean) ?? folder;
  return [...last.slice(0, 2 * MAX_PROJECT_LENGTH)].slice(0, MAX_PROJECT_LENGTH).join('');
}

export function freeName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}
