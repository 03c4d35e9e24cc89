/** Does nothing where there is no desktop to open it on. */
export async function openInBrowser(address: string): Promise<void> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return;
  const { default: open } = await import('open');
  await open(address).catch(() => console.error('No browser could be started. Open the address yourself.'));
}
