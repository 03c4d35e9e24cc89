import sharp from 'sharp';
import { TranslatedError } from '../../../base/translated-error.ts';
import { IMAGE_FAULTS, sizeText } from '../fault-words.ts';
import { MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, MAX_PACK_BYTES } from '../limits.ts';
import type { Source } from './source.ts';

/** An image whose header has been read, and nothing more. */
export interface PackImage {
  path: string;
  format: 'png' | 'webp';
  width: number;
  height: number;
  bytes: Buffer;
}

/** Told by the first bytes, so that no other decoder ever sees a stranger's file. */
function formatOf(bytes: Buffer): PackImage['format'] | undefined {
  const start = bytes.toString('latin1', 0, 12);
  if (start.startsWith('\x89PNG')) return 'png';
  return start.startsWith('RIFF') && start.endsWith('WEBP') ? 'webp' : undefined;
}

/** Reads each of a pack's images once, within the limits. */
export class PackImages {
  private readonly opened = new Map<string, Promise<PackImage>>();
  private totalBytes = 0;

  constructor(private readonly source: Source) {}

  open(path: string): Promise<PackImage> {
    const image = this.opened.get(path) ?? this.read(path);
    this.opened.set(path, image);
    return image;
  }

  private refuseIfFull(): void {
    if (this.totalBytes > MAX_PACK_BYTES) throw new TranslatedError(IMAGE_FAULTS.tooLarge);
  }

  private async read(path: string): Promise<PackImage> {
    this.refuseIfFull();
    const bytes = Buffer.from(await this.source.read(path, MAX_IMAGE_BYTES));
    this.totalBytes += bytes.length;
    this.refuseIfFull();
    const format = formatOf(bytes);
    if (!format) throw new TranslatedError(IMAGE_FAULTS.format(path));
    const { width, height } = await sharp(bytes, { limitInputPixels: false })
      .metadata()
      .catch(() => Promise.reject(new TranslatedError(IMAGE_FAULTS.damaged(path))));
    if (width * height > MAX_IMAGE_PIXELS) {
      throw new TranslatedError(IMAGE_FAULTS.pixels(path, sizeText({ width, height })));
    }
    return { path, format, width, height, bytes };
  }
}
