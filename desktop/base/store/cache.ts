import envPaths from 'env-paths';

/** What is kept here can be made again: the binary's unpacked files, and PlatformIO's work. All homes share it. */
export function cacheFolder(): string {
  return envPaths('twinpet', { suffix: '' }).cache;
}
