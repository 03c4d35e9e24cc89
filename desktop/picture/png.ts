import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Picture } from '../overlay/window.ts';

export function toPng({ width, height, rgba }: Picture): Promise<Buffer> {
  return sharp(rgba, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}

export async function writePng(path: string, picture: Picture): Promise<void> {
  await writeFile(path, await toPng(picture)).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot write ${path} (${code}). Name a file in a folder that exists and that you can write to.`);
  });
}
