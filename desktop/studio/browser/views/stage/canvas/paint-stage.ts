import { radians } from '../../../../../../shared/characters/common/posing.ts';
import type { CameraView } from '../../../../../features/motions/vmd/camera.ts';
import { toImage } from '../../../widgets/pixels.tsx';
import { FEET_BELOW_MIDDLE, type Layout, layoutOf } from './layout.ts';
import type { Direction } from './look-at.ts';
import { type Performer, PICTURE_SQUARES, paintPerformer } from './paint-performer.ts';

const SHELLS = 14;
/** See-through, so that they suit both themes. */
const FLOOR_COLOUR = '#ffffff30';
const SHELL_COLOUR = '#c9976b88';
const SHADOW_COLOUR = '#3a241e26';
const CHOSEN_COLOUR = '#ff8a76';

interface Shot {
  /** A character whose art has not come yet leaves its place empty. */
  performers: (Performer | undefined)[];
  view: CameraView;
  /** The one that the panels are about. */
  chosen: number;
  /** What they look at, in pixels from the middle of the stage. */
  gazeAt?: { x: number; y: number };
}

const scratch = new OffscreenCanvas(1, 1);

function oval(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, flatness: number): void {
  pen.beginPath();
  pen.ellipse(x, y, radius, Math.abs(radius * flatness), 0, 0, 2 * Math.PI);
}

/** The sky is the page's. The sea and the sand move with the camera, in the colours that style.css gives the canvas. */
function paintBeach(pen: CanvasRenderingContext2D, { floor, side }: Layout): void {
  const { color: sand, caretColor: sea } = getComputedStyle(pen.canvas);
  const shore = floor.y - floor.radius * Math.max(floor.flatness, 0) - side * 0.04;
  const far = pen.canvas.width + pen.canvas.height;
  for (const [colour, top] of [
    [sea, shore - side * 0.2],
    [sand, shore],
  ] as const) {
    pen.fillStyle = colour;
    pen.fillRect(-far, Math.round(top), 2 * far, 2 * far);
  }
}

/** A ring of shells shows how far the camera has gone round. */
function paintFloor(pen: CanvasRenderingContext2D, { floor, side }: Layout, yaw: number): void {
  pen.fillStyle = FLOOR_COLOUR;
  oval(pen, floor.x, floor.y, floor.radius, floor.flatness);
  pen.fill();
  pen.fillStyle = SHELL_COLOUR;
  for (let shell = 0; shell < SHELLS; shell++) {
    const [angle, ring] = [radians((shell * 360) / SHELLS + yaw), floor.radius * 0.92];
    oval(pen, floor.x + ring * Math.sin(angle), floor.y + ring * Math.cos(angle) * floor.flatness, side / 70, 0.6);
    pen.fill();
  }
}

export function paintStage(pen: CanvasRenderingContext2D, { performers, view, chosen, gazeAt }: Shot): void {
  const { width, height } = pen.canvas;
  const layout = layoutOf(performers.length, view, width, height);
  const { side } = layout;
  pen.reset();
  pen.imageSmoothingEnabled = false;
  pen.translate(width / 2, height / 2);
  pen.rotate(-radians(view.roll));
  paintBeach(pen, layout);
  paintFloor(pen, layout, view.yaw);

  for (const { character, x, y } of layout.feet) {
    pen.fillStyle = SHADOW_COLOUR;
    oval(pen, x, y, side * 0.3, layout.floor.flatness);
    pen.fill();
    pen.strokeStyle = CHOSEN_COLOUR;
    pen.lineWidth = side / 80;
    if (character === chosen && performers.length > 1) pen.stroke();

    const performer = performers[character];
    if (!performer) continue;
    const middleY = y - FEET_BELOW_MIDDLE * side;
    const gaze: Direction | undefined = gazeAt && {
      x: Math.tanh((gazeAt.x - x) / side),
      y: Math.tanh((gazeAt.y - middleY) / side),
    };
    const image = toImage(paintPerformer(performer, view, gaze));
    Object.assign(scratch, { width: image.width, height: image.height });
    scratch.getContext('2d')?.putImageData(image, 0, 0);
    const across = PICTURE_SQUARES * side;
    pen.drawImage(scratch, Math.round(x - across / 2), Math.round(middleY - across / 2), across, across);
  }
}
