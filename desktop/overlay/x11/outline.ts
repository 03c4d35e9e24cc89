import type { Picture } from '../window.ts';
import type { Connection } from './connection.ts';
import { visibleRuns } from './visible-runs.ts';
import type { Xid } from './xlib.ts';

const ShapeKind = { bounding: 0, input: 2 };
const SHAPE_SET = 0;
const NO_MASK: Xid = 0;
const YX_BANDED = 3;
/** Asking takes a trip to the server. */
const COMPOSITOR_CHECK_MS = 2000;

/**
 * Cuts the window to a picture's visible pixels: always for clicks, and for drawing too when there is no compositor.
 * A compositor needs only the alpha channel, and some (xcompmgr) show a growing shape one picture late.
 */
export class Outline {
  private readonly compositorSelection: Xid;
  private readonly shapes = new Map<number, Buffer>();
  private hasCompositor = false;
  private nextCheckMs = 0;

  constructor(
    private readonly connection: Connection,
    private readonly window: Xid,
  ) {
    this.compositorSelection = connection.atom(`_NET_WM_CM_S${connection.xlib.XDefaultScreen(connection.display)}`);
  }

  fit(picture: Picture): void {
    const { xlib, display } = this.connection;
    if (performance.now() >= this.nextCheckMs) {
      this.hasCompositor = xlib.XGetSelectionOwner(display, this.compositorSelection) !== 0;
      this.nextCheckMs = performance.now() + COMPOSITOR_CHECK_MS;
    }
    const visible = visibleRuns(picture);
    this.setShape(ShapeKind.input, visible);
    if (this.hasCompositor) this.removeShape(ShapeKind.bounding);
    else this.setShape(ShapeKind.bounding, visible);
  }

  private removeShape(kind: number): void {
    const { xlib, display } = this.connection;
    if (this.shapes.delete(kind)) xlib.XShapeCombineMask(display, this.window, kind, 0, 0, NO_MASK, SHAPE_SET);
  }

  private setShape(kind: number, rectangles: Int16Array): void {
    const bytes = Buffer.from(rectangles.buffer);
    // Setting a shape, even the same one, can make the windows underneath repaint.
    if (this.shapes.get(kind)?.equals(bytes)) return;
    this.shapes.set(kind, bytes);
    const { xlib, display } = this.connection;
    const count = rectangles.length / 4;
    xlib.XShapeCombineRectangles(display, this.window, kind, 0, 0, rectangles, count, SHAPE_SET, YX_BANDED);
  }
}
