import { openInBrowser } from '../base/http/open-in-browser.ts';

export async function showPage(address: string, shouldOpen: boolean, what = 'The virtual Cardputer'): Promise<void> {
  console.log(`${what} is at ${address}`);
  if (shouldOpen) await openInBrowser(address);
}
