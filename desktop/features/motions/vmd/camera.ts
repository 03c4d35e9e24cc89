// A camera made for a human dancer in perspective, as a view of a pet on an orthographic stage.
import { degrees, radians } from '../../../../shared/characters/common/posing.ts';
import { clamp, wrap } from '../../../../shared/maths/fixed.ts';
import { MotionFileError } from './error.ts';
import { CAMERA_KEY, VMD_FRAME_MS } from './format.ts';
import { requireKind } from './identify.ts';
import { MAX_FRAME } from './limits.ts';
import { floatsIn } from './read-vmd.ts';
import { sectionsOf, viewOf } from './sections.ts';
import { between } from './space.ts';
import { along, type Curve, inOrder, type Key, spanAt } from './track.ts';

/** Plain data, which may be sent as JSON. */
export interface Camera {
  keys: CameraKey[];
  lengthMs: number;
}

interface CameraKey extends Key {
  /** The target's x, y and z, the angles about x, y and z, the distance, and the angle of view. */
  values: number[];
  curves: Curve[];
}

/** MikuMikuDance's own starting view has a zoom of 1, and 0 for all else. */
export interface CameraView {
  /** Degrees to add to the floor's turn about y: the character turns to the viewer's right. */
  yaw: number;
  /** Degrees to add to the floor's turn about x: the character is seen from above. */
  pitch: number;
  /** Degrees by which the picture turns anticlockwise. */
  roll: number;
  /** At 1, the character's square just fits the view. */
  zoom: number;
  /** The point in the middle of the view, from the middle of that square, in sides of it: x to the right and y up. */
  pan: { x: number; y: number };
}

/** The three angles share a curve. */
const CURVE_OF_VALUE = [0, 1, 2, 3, 3, 3, 4, 5];

/** Half the height that the starting view takes in, from 45 units away through 30°. */
const USUAL_REACH = 45 * Math.tan(radians(15));
const LEAST_ZOOM = 0.6;
const MOST_ZOOM = 2;
/** A pet's head is half of it, so a close-up needs less zoom than a human's. */
const ZOOM_POWER = 0.6;
/** A human's face is this high, and a pet's is in the middle of its square. */
const FACE_HEIGHT = 16.5;
/** What a unit of height below the face, and a unit to the side, come to in sides of the square. */
const PAN_PER_HEIGHT = 0.02;
const PAN_PER_TRAVEL = 0.01;

/** Throws a `MotionFileError`. A dance that carries a camera counts as one. */
export function readCamera(bytes: Uint8Array): Camera {
  requireKind(bytes, 'camera', 'dance');
  const view = viewOf(bytes);
  const curveAt = (at: number): Curve => [bytes[at], bytes[at + 2], bytes[at + 1], bytes[at + 3]];
  const { cameras, cutIn } = sectionsOf(bytes);
  if (cameras.length === 0) throw new MotionFileError(cutIn === 'cameras' ? 'cutOff' : 'dance');
  const places = cameras.map((at) => ({ at, frame: view.getUint32(at + CAMERA_KEY.frame, true) }));
  if (places.some(({ frame }) => frame > MAX_FRAME)) throw new MotionFileError('tooLong');
  const keys = inOrder(places).map(({ at, frame }) => ({
    frame,
    values: [
      ...floatsIn(view, at + CAMERA_KEY.target, 3),
      ...floatsIn(view, at + CAMERA_KEY.angles, 3),
      ...floatsIn(view, at + CAMERA_KEY.distance, 1),
      view.getUint32(at + CAMERA_KEY.view, true),
    ],
    curves: [0, 4, 8, 12, 16, 20].map((offset) => curveAt(at + CAMERA_KEY.curves + offset)),
  }));
  return { keys, lengthMs: Math.max(Math.round(keys[keys.length - 1].frame * VMD_FRAME_MS), 1) };
}

function valuesAt(camera: Camera, frame: number): number[] {
  const { from, to, part } = spanAt(camera.keys, frame);
  // Keys on neighbouring frames are a cut.
  if (to.frame - from.frame <= 1) return from.values;
  return from.values.map((value, index) =>
    between(value, to.values[index], along(to.curves[CURVE_OF_VALUE[index]], part)),
  );
}

/** It loops at its own length. */
export function cameraAt(camera: Camera, ms: number): CameraView {
  const [x, y, z, aboutX, aboutY, aboutZ, distance, view] = valuesAt(camera, wrap(ms, camera.lengthMs) / VMD_FRAME_MS);
  // The dancer is taken to stand in the middle of the stage, which may be well before or behind the target.
  const aside = x * Math.cos(aboutY) + z * Math.sin(aboutY);
  const beyond = z * Math.cos(aboutY) - x * Math.sin(aboutY);
  const depth = -distance - beyond * Math.cos(aboutX);
  const reach = Math.abs(depth * Math.tan(radians(view) / 2));
  const zoom = clamp((USUAL_REACH / reach) ** ZOOM_POWER, LEAST_ZOOM, MOST_ZOOM);
  // The nearer the view, the further it may leave the middle without losing the pet.
  const slack = Math.abs(1 - 1 / zoom) / 2;
  return {
    yaw: -degrees(aboutY),
    pitch: -degrees(aboutX),
    roll: degrees(aboutZ),
    zoom,
    pan: {
      x: clamp(aside * PAN_PER_TRAVEL, -slack, slack),
      y: clamp((y - FACE_HEIGHT) * PAN_PER_HEIGHT, -slack, slack),
    },
  };
}
