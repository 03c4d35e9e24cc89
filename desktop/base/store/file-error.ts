import { type Phrase, TranslatedError } from '../translated-error.ts';

const DISK_IS_FULL: Phrase = {
  en: 'The disk is full. Free some space and try again.',
  zh: '磁盘已满。请腾出空间后重试。',
};
const CAUSES: Record<string, Phrase> = {
  ENOSPC: DISK_IS_FULL,
  EDQUOT: DISK_IS_FULL,
  EISDIR: { en: 'It is a folder, where a file should be. Move it away.', zh: '这里应是文件，却是文件夹。请把它移走。' },
};

/** The system's error in our words, naming the file. `remedy` is for causes that have none of their own. */
export function fileError(verb: 'read' | 'write', path: string, error: unknown, remedy: string): Error {
  const { code = 'unknown' } = error as NodeJS.ErrnoException;
  const { en, zh } = CAUSES[code] ?? { en: remedy, zh: '请检查它的权限。' };
  return new TranslatedError({
    en: `Cannot ${verb} ${path} (${code}). ${en}`,
    zh: `无法${verb === 'read' ? '读取' : '写入'} ${path}（${code}）。${zh}`,
  });
}

export function orFileError<T>(verb: 'read' | 'write', path: string, remedy: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw fileError(verb, path, error, remedy);
  }
}
