import type { Point, Rect } from '../../base/picture/geometry.ts';
import type { Picture } from '../../base/picture/picture.ts';
import type { Button } from '../window.ts';

// Places and sizes are all in CSS pixels, so the pet is as large on a scaled display as on any other.

/** From the program to the child: what has changed since the last message. */
export interface Changes {
  picture?: Picture;
  topLeft?: Point;
}

/** From the child to the program. The first `screen` means that the window is ready. */
export type ChildMessage = PageMessage | { kind: 'pointer'; at: Point } | { kind: 'failed'; reason: string };

/** From the page to the child. `scale` is the number of the display's pixels to one CSS pixel. */
export type PageMessage =
  | { kind: 'screen'; workArea: Rect; scale: number }
  | { kind: 'pressed' | 'released'; button: Button; at: Point }
  | { kind: 'scrolled'; lines: number; at: Point }
  | { kind: 'allUp' };

/** From the child to the page, which can be sent nothing but text. */
export interface EncodedPicture {
  width: number;
  height: number;
  zoom: number;
  /** Only the rows that have changed are sent, and this is the first. A large card mostly stays as it is. */
  top: number;
  rgbaBase64: string;
}
