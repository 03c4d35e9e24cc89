import type { CameraView } from '../../../motions/vmd/camera.ts';
import { toPicture } from '../../../picture/rgba.ts';
import { type Performer, paintMember } from '../../stage/paint-member.ts';

const SIDE = 768;

/** Downloads one character, as the stage has it, on transparency. */
export function exportPng(performer: Performer, view: CameraView): void {
  const art = paintMember(performer, view);
  const { rgba, width, height } = toPicture(art, SIDE / art.width);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  Object.assign(document.createElement('a'), {
    href: canvas.toDataURL(),
    download: `${performer.art.name}.png`,
  }).click();
}
