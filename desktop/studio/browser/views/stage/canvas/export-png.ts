import { type Canvas, TRANSPARENT } from '../../../../../../shared/canvas/canvas.ts';
import type { CameraView } from '../../../../../features/motions/vmd/camera.ts';
import { toImage } from '../../../widgets/pixels.tsx';
import { type Performer, PICTURE_SQUARES, paintPerformer } from './paint-performer.ts';

const SIDE = 768;

/** The side of the character's square, or of a larger one around it if a limb leaves that. It divides `SIDE`. */
function sideAround({ pixels, width }: Canvas): number {
  const outwards = (place: number): number => Math.abs(2 * place + 1 - width);
  const reach = pixels.reduce(
    (most, colour, at) =>
      colour === TRANSPARENT ? most : Math.max(most, outwards(at % width), outwards(Math.floor(at / width))),
    0,
  );
  return [width / PICTURE_SQUARES, (2 * width) / 3].find((side) => reach < side) ?? width;
}

/** Downloads one character, as the stage has it, on transparency. */
export function exportPng(performer: Performer, view: CameraView): void {
  const art = paintPerformer(performer, view);
  const image = toImage(art, SIDE / sideAround(art));
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const corner = (SIDE - image.width) / 2;
  canvas.getContext('2d')?.putImageData(image, corner, corner);
  const download = `${performer.art.name}.png`;
  Object.assign(document.createElement('a'), { href: canvas.toDataURL(), download }).click();
}
