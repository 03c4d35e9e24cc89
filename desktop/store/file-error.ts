const DISK_IS_FULL = 'The disk is full. Free some space and try again.';
const CAUSES: Record<string, string> = {
  ENOSPC: DISK_IS_FULL,
  EDQUOT: DISK_IS_FULL,
  EISDIR: 'It is a folder, where a file should be. Move it away.',
};

/** The system's error in our words, naming the file. `remedy` is for causes that have none of their own. */
export function fileError(verb: 'read' | 'write', path: string, error: unknown, remedy: string): Error {
  const { code = 'unknown' } = error as NodeJS.ErrnoException;
  return new Error(`Cannot ${verb} ${path} (${code}). ${CAUSES[code] ?? remedy}`, { cause: error });
}
