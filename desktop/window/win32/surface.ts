import koffi from 'koffi';
import type { Point } from '../../base/picture/geometry.ts';
import type { Picture } from '../../base/picture/picture.ts';
import { ArgbImage } from '../argb-image.ts';
import { BITMAPINFOHEADER, type Handle, win32 } from './api.ts';

const USE_ALPHA = 2;
/** A BLENDFUNCTION: source over, no flags, no further fading, an alpha for each pixel. */
const BLEND = new Uint8Array([0, 0, 255, 1]);

/** A bitmap of one size, from which the system takes a layered window's pixels, and by their alpha its clicks. */
export class Surface {
  private readonly context = win32.CreateCompatibleDC(null);
  private readonly bitmap: Handle;
  private readonly pixels: ArgbImage;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    // A negative height puts the top row first.
    const header = { bytes: koffi.sizeof(BITMAPINFOHEADER), width, height: -height, planes: 1, bitsPerPixel: 32 };
    const bits: [Handle | null] = [null];
    const bitmap = win32.CreateDIBSection(null, header, 0, bits, null, 0);
    if (!bitmap) throw new Error(`Windows has no room for a bitmap of ${width} by ${height}`);
    this.bitmap = bitmap;
    this.pixels = new ArgbImage(new Int32Array(koffi.view(bits[0], width * height * 4)));
    win32.SelectObject(this.context, bitmap);
  }

  /** The place, the size and the pixels change together. */
  showIn(window: Handle, picture: Picture, topLeft: Point): void {
    this.pixels.update(picture);
    const size = { x: this.width, y: this.height };
    win32.UpdateLayeredWindow(window, null, topLeft, size, this.context, { x: 0, y: 0 }, 0, BLEND, USE_ALPHA);
  }

  free(): void {
    win32.DeleteDC(this.context);
    win32.DeleteObject(this.bitmap);
  }
}
