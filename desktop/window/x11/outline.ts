import type { Picture } from '../../base/picture/picture.ts';
import type { Connection } from './connection.ts';
import { VisibleRuns } from './visible-runs.ts';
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
  private readonly runs = new VisibleRuns();
  private hasCompositor = false;
  private isDrawingCut = false;
  private nextCheckMs = 0;

  constructor(
    private readonly connection: Connection,
    private readonly window: Xid,
  ) {
    this.compositorSelection = connection.atom(`_NET_WM_CM_S${connection.xlib.XDefaultScreen(connection.display)}`);
  }

  /** Asking sends off whatever Xlib holds, so it must come before a picture's requests. */
  lookForCompositor(): void {
    if (performance.now() < this.nextCheckMs) return;
    const { xlib, display } = this.connection;
    this.hasCompositor = xlib.XGetSelectionOwner(display, this.compositorSelection) !== 0;
    this.nextCheckMs = performance.now() + COMPOSITOR_CHECK_MS;
  }

  fit(picture: Picture): void {
    const { xlib, display } = this.connection;
    // Setting a shape, even the same one, can make the windows underneath repaint.
    const hasChanged = this.runs.update(picture);
    if (hasChanged) this.cut(ShapeKind.input);
    if (!this.hasCompositor && (hasChanged || !this.isDrawingCut)) this.cut(ShapeKind.bounding);
    if (this.hasCompositor && this.isDrawingCut)
      xlib.XShapeCombineMask(display, this.window, ShapeKind.bounding, 0, 0, NO_MASK, SHAPE_SET);
    this.isDrawingCut = !this.hasCompositor;
  }

  private cut(kind: number): void {
    const { xlib, display } = this.connection;
    const { rectangles, count } = this.runs;
    xlib.XShapeCombineRectangles(display, this.window, kind, 0, 0, rectangles, count, SHAPE_SET, YX_BANDED);
  }
}
