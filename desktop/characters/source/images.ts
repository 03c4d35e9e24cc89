import sharp from 'sharp';
import { MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS, MAX_PACK_BYTES, tooLarge } from '../limits.ts';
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

export function damagedImage(path: string): Error {
  return new Error(`${path} is damaged or cut short; export or download it again`);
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
    if (this.totalBytes > MAX_PACK_BYTES) throw new Error(tooLarge('the sum of the images', MAX_PACK_BYTES));
  }

  private async read(path: string): Promise<PackImage> {
    this.refuseIfFull();
    const bytes = await this.source.read(path, MAX_IMAGE_BYTES);
    this.totalBytes += bytes.length;
    this.refuseIfFull();
    const format = formatOf(bytes);
    if (!format) throw new Error(`${path} is not a PNG or WebP image`);
    const { width, height } = await sharp(bytes, { limitInputPixels: false })
      .metadata()
      .catch(() => Promise.reject(damagedImage(path)));
    if (width * height > MAX_IMAGE_PIXELS) {
      throw new Error(`${path} is ${width} × ${height}, over the limit of ${MAX_IMAGE_PIXELS / 1e6} million pixels`);
    }
    return { path, format, width, height, bytes };
  }
}
