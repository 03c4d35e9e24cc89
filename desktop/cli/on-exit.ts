/** Tidies up however the process ends, short of being killed outright. Being asked to stop is not a failure. */
export function onExit(tidy: () => void): void {
  process.once('exit', tidy);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
}
