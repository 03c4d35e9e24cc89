/** Prints the page's address, and opens it where there is a desktop to open it on. */
export async function showPage(address: string, shouldOpen: boolean): Promise<void> {
  console.log(`The virtual Cardputer is at ${address}`);
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (!shouldOpen || (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY)) return;
  const { default: open } = await import('open');
  await open(address).catch(() => console.error('No browser could be started. Open that address yourself.'));
}
