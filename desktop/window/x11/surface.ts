import type { Picture } from '../../base/picture/picture.ts';
import { ArgbImage } from '../argb-image.ts';
import type { Connection } from './connection.ts';
import { DEPTH, type OverlayWindow } from './create-window.ts';
import type { Pointer, Xid } from './xlib.ts';

const Z_PIXMAP = 2;

/**
 * Makes pictures of one size the window's background, which the server repaints by itself whenever it is uncovered.
 */
export class Surface {
  /** The image points into this memory, so it has to live as long. */
  private readonly pixels: ArgbImage;
  private readonly image: Pointer;
  private readonly pixmap: Xid;
  private readonly context: Pointer;

  constructor(
    private readonly connection: Connection,
    private readonly window: OverlayWindow,
    readonly width: number,
    readonly height: number,
  ) {
    const { xlib, display } = connection;
    this.pixels = new ArgbImage(new Int32Array(width * height));
    this.image = xlib.XCreateImage(display, window.visual, DEPTH, Z_PIXMAP, 0, this.pixels.argb, width, height, 32, 0);
    this.pixmap = xlib.XCreatePixmap(display, window.id, width, height, DEPTH);
    this.context = xlib.XCreateGC(display, this.pixmap, 0, null);
  }

  /** The picture shows when the window is next cleared. */
  upload(picture: Picture): void {
    const { xlib, display } = this.connection;
    const changed = this.pixels.update(picture);
    if (!changed) return;
    const { x, y, width, height } = changed;
    xlib.XPutImage(display, this.pixmap, this.context, this.image, x, y, x, y, width, height);
    // Set every time, because a server is free to have copied the pixmap.
    xlib.XSetWindowBackgroundPixmap(display, this.window.id, this.pixmap);
  }

  free(): void {
    const { xlib, display } = this.connection;
    xlib.XFreeGC(display, this.context);
    xlib.XFreePixmap(display, this.pixmap);
    // XDestroyImage would free the pixels too, which belong to JavaScript.
    xlib.XFree(this.image);
  }
}
