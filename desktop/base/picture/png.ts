import sharp from 'sharp';
import { orFileError } from '../store/file-error.ts';
import { replaceFile } from '../store/replace-file.ts';
import type { Picture } from './picture.ts';

export async function writePng(path: string, { width, height, rgba }: Picture): Promise<void> {
  const png = await sharp(rgba, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
  const remedy = 'Name a file in a folder that exists and that you can write to.';
  orFileError('write', path, remedy, () => replaceFile(path, png));
}
