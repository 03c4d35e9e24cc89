import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import type { Picture } from '../overlay/window.ts';

export async function writePng(path: string, { width, height, rgba }: Picture): Promise<void> {
  const png = await sharp(rgba, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
  await writeFile(path, png).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot write ${path} (${code}). Name a file in a folder that exists and that you can write to.`);
  });
}
