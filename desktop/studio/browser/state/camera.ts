// The stage's camera: what the owner has set by hand, over any camera motion that plays.
import { clamp, wrap } from '../../../../shared/maths/fixed.ts';
import { isProcedural, THE_PET } from '../../../../shared/motion/scene.ts';
import { type SceneView, usedBy } from '../../../features/motions/scene-state.ts';
import { type Camera, type CameraView, cameraAt } from '../../../features/motions/vmd/camera.ts';
import type { MediaItem } from '../../protocol/media.ts';
import { contentOf } from '../client/media.ts';
import { Store } from '../core/store.ts';
import { playheadAt } from './scene.ts';

export const PITCHES = { min: -15, max: 50 };
export const ZOOMS = { min: 0.5, max: 2.5 };
const DEGREES_PER_PIXEL = 0.4;
const ZOOM_STEP = 1.1;

type Orbit = Pick<CameraView, 'yaw' | 'pitch' | 'zoom'>;

const STILL: CameraView = { yaw: 0, pitch: 0, roll: 0, zoom: 1, pan: { x: 0, y: 0 } };

export const orbit = new Store<Orbit>(STILL);
export const playingCamera = new Store<{ item: MediaItem; camera: Camera; sinceMs: number } | undefined>(undefined);

export const resetOrbit = (): void => orbit.set(STILL);

export function setOrbit(change: Partial<Orbit>): void {
  const { yaw, pitch, zoom } = { ...orbit.value, ...change };
  orbit.set({
    yaw: Math.abs(yaw) <= 180 ? yaw : wrap(yaw + 180, 360) - 180,
    pitch: clamp(pitch, PITCHES.min, PITCHES.max),
    zoom: clamp(zoom, ZOOMS.min, ZOOMS.max),
  });
}

export async function playCamera(item: MediaItem): Promise<void> {
  playingCamera.set({ item, camera: await (await contentOf(item)).json(), sinceMs: Date.now() });
}

/** A camera motion keeps time with the pet's file motion, and otherwise runs by itself. */
export function viewAt(scene: SceneView, nowMs: number): CameraView {
  const playing = playingCamera.value;
  const hasDance = !isProcedural(usedBy(scene.scene, THE_PET));
  const played = playing
    ? cameraAt(playing.camera, hasDance ? playheadAt(scene, THE_PET, nowMs).atMs : nowMs - playing.sinceMs)
    : STILL;
  const { yaw, pitch, zoom } = orbit.value;
  return {
    ...played,
    yaw: played.yaw + yaw,
    pitch: clamp(played.pitch + pitch, PITCHES.min, PITCHES.max),
    zoom: played.zoom * zoom,
  };
}

function move(right: number, down: number, zoomSteps = 0): void {
  const { yaw, pitch, zoom } = orbit.value;
  setOrbit({ yaw: yaw + right, pitch: pitch + down, zoom: zoom * ZOOM_STEP ** zoomSteps });
}

const KEYS = new Map([
  ['ArrowLeft', () => move(-15, 0)],
  ['ArrowRight', () => move(15, 0)],
  ['ArrowUp', () => move(0, 5)],
  ['ArrowDown', () => move(0, -5)],
  ['+', () => move(0, 0, 1)],
  ['=', () => move(0, 0, 1)],
  ['-', () => move(0, 0, -1)],
  ['0', resetOrbit],
]);

/** For the stage's canvas. */
export const cameraHandlers = {
  onPointerDown: ({ target, pointerId }: PointerEvent): void => (target as Element).setPointerCapture(pointerId),
  onPointerMove({ target, pointerId, movementX, movementY }: PointerEvent): void {
    if ((target as Element).hasPointerCapture(pointerId))
      move(movementX * DEGREES_PER_PIXEL, movementY * DEGREES_PER_PIXEL);
  },
  onDblClick: resetOrbit,
  onWheel(event: WheelEvent): void {
    // Until the stage is clicked the wheel scrolls the page. A pinch comes with Ctrl.
    if (document.activeElement !== event.target && !event.ctrlKey) return;
    event.preventDefault();
    move(0, 0, clamp(-event.deltaY / 50, -1, 1));
  },
  onKeyDown(event: KeyboardEvent): void {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS.get(event.key);
    if (act) event.preventDefault();
    act?.();
  },
};
