import sharp from 'sharp';
import type { Picture } from '../overlay/window.ts';

export function toPng({ width, height, rgba }: Picture): Promise<Buffer> {
  return sharp(rgba, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}
