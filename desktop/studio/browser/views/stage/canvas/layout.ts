// Where the characters stand, and where the camera sees them.

import { radians } from '../../../../../../shared/characters/common/posing.ts';
import { FLOOR_PIXELS } from '../../../../../../shared/draw/project.ts';
import { PET_SIZE } from '../../../../../../shared/spec/screen.ts';
import type { CameraView } from '../../../../../features/motions/vmd/camera.ts';

/** In sides of a character's square, as are all lengths on the floor. */
const SPACING = 0.86;
/** The floor is seen from a little further above than the characters are, so that it reads as one. */
const FLOOR_TIP_DEGREES = 11;
/** How much of the stage's height a square takes, unless the stage is too narrow for that. */
const HEIGHT_SHARE = 0.74;
/** As a share of the stage's height. */
const FLOOR_BELOW_MIDDLE = 0.3;
/** From the middle of a square down to the feet. */
export const FEET_BELOW_MIDDLE = 0.5 - FLOOR_PIXELS / PET_SIZE;

export interface Layout {
  /** The side of a character's square, in pixels. */
  side: number;
  /** The middle of the floor, from the middle of the stage. */
  floor: { x: number; y: number; radius: number; flatness: number };
  /** Each character's feet, the farthest first. */
  feet: { character: number; x: number; y: number }[];
}

export function layoutOf(count: number, view: CameraView, width: number, height: number): Layout {
  const radius = ((count - 1) * SPACING) / 2 + 0.62;
  // Seen from above and from its end, the row of characters takes this much more of the stage's height.
  const depth =
    (count - 1) * SPACING * Math.abs(Math.sin(radians(view.yaw))) * Math.sin(radians(Math.max(view.pitch, 0)));
  const usualSide = Math.min((height * HEIGHT_SHARE) / (1 + depth), width / (2 * radius + 0.1));
  const side = usualSide * view.zoom;
  const flatness = Math.sin(radians(view.pitch + FLOOR_TIP_DEGREES));
  // The view closes in on the middle of the characters, and not on their feet.
  const y = FLOOR_BELOW_MIDDLE * height + FEET_BELOW_MIDDLE * (side - usualSide) + (view.pan.y - depth / 2) * side;
  const floor = { x: -view.pan.x * side, y, radius: radius * side, flatness };
  const feet = Array.from({ length: count }, (_, character) => {
    const along = (character - (count - 1) / 2) * SPACING * side;
    const near = -along * Math.sin(radians(view.yaw));
    return { character, near, x: floor.x + along * Math.cos(radians(view.yaw)), y: floor.y + near * flatness };
  });
  return { side, floor, feet: feet.sort((a, b) => a.near - b.near) };
}
