/** Tidies up however the process ends, short of being killed outright. Being asked to stop is not a failure. */
export function onExit(tidy: () => void): void {
  // The last first, so that nothing is written to a folder that has just been removed.
  process.prependOnceListener('exit', tidy);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
}
