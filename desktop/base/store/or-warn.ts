/** A stored file that cannot be read or written is worth a warning, but not the pet's life. */
export function orWarn<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    console.error((error as Error).message);
    return undefined;
  }
}
