// One pet and one Chromium for all the tests of a suite, and a fresh page of the studio for each.
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser } from './browser.ts';
import { type Later, PATIENCE, Running, scratchFolder, twinpet } from './commands.ts';
import { showsText } from './lettering.ts';

const RUN = ['run', '--headless', '--bind', '127.0.0.1', '--udp-port', 0, '--serial', 'off'];

export interface TestStudio {
  /** Under `demo`, the pet's own home is the one folder inside this. */
  home: string;
  pet: Running;
  /** Known once a view has been opened. */
  address: string;
  /** Opens a view. The test fails if the page throws, or asks anything of another address. */
  open(view?: string, options?: BrowserContextOptions): Promise<Page>;
}

/** Call it inside a suite. `prepare` may fill the home before the pet starts. */
export function sharedStudio(command: 'run' | 'demo' = 'run', prepare?: (home: string) => unknown): TestStudio {
  const tidying: Parameters<Later>[0][] = [];
  const later: Later = (tidy) => tidying.unshift(tidy);
  let browser: Browser;

  async function findAddress(): Promise<string> {
    const printed = command === 'demo' ? studio.pet.stdout : (await twinpet(studio.home, 'studio', '--no-open')).stdout;
    return /http:\S+/.exec(printed)?.[0] ?? '';
  }

  async function open(view = '', options: BrowserContextOptions = {}): Promise<Page> {
    studio.address ??= await findAddress();
    const page = await browser.newPage({ viewport: { width: 1280, height: 860 }, ...options });
    page.setDefaultTimeout(PATIENCE.timeout);
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('dialog', (dialog) => faults.push(`a dialog: ${dialog.message()}`));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(studio.address).origin) faults.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(`${studio.address}#${view}`);
    return page;
  }

  const studio = { open } as TestStudio;
  beforeAll(async () => {
    studio.home = scratchFolder(later);
    await prepare?.(studio.home);
    studio.pet = new Running(studio.home, command === 'run' ? RUN : ['demo', '--headless'], {}, [], later);
    browser = await launchBrowser();
    later(() => browser.close());
    await studio.pet.printed(/leads/);
  });
  afterAll(async () => {
    for (const tidy of tidying) await tidy();
  });
  return studio;
}

/** Drops files, given by name, as a script can: with no folders. */
export function dropFiles(target: Locator, files: Record<string, Uint8Array | string>): Promise<void> {
  const encoded = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')]);
  return target.evaluate((element, sent) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of sent)
      dataTransfer.items.add(new File([Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0))], name));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, encoded);
}

export async function enter(box: Locator, text: string): Promise<void> {
  await box.fill(text);
  await box.press('Enter');
}

export const screenOf = (page: Page): Locator => page.getByRole('img', { name: "The Cardputer's screen" });

export async function screenShows(page: Page, text: string): Promise<boolean> {
  // As one text, which leaves the browser far faster than a list.
  const colours = await screenOf(page).evaluate((canvas: HTMLCanvasElement) =>
    new Uint32Array(
      (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, 240, 135).data.buffer,
    ).join(),
  );
  return showsText({ pixels: JSON.parse(`[${colours}]`), width: 240, height: 135 }, text);
}

const MOST_STEPS = 60;

/** Moves the focus to a control as the keyboard does, and presses a key there. */
export async function tabTo(control: Locator, key: string, step = 'Tab'): Promise<void> {
  const element = await control.elementHandle();
  for (let steps = 0; !(await element?.evaluate((each) => each === document.activeElement)); steps++) {
    if (steps === MOST_STEPS) throw new Error(`${step} never reaches ${control}`);
    await control.page().keyboard.press(step);
  }
  await control.page().keyboard.press(key);
}
