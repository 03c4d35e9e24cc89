// V8's cache holds only the functions that have run. So the build first runs what a start would, short of any socket, file or window.
import { RIGS } from '../../shared/characters/rigs.ts';
import { defaults } from '../../shared/runtime/schema.ts';
import { SETTINGS } from '../../shared/spec/settings.ts';
import { shownSize } from '../base/picture/picture.ts';
import { DesktopPet } from '../pet/desktop-pet.ts';
import { WindowPainter } from '../pet/window-painter.ts';
import { ArgbImage } from '../window/argb-image.ts';
import type { PetWindow } from '../window/window.ts';
import { VisibleRuns } from '../window/x11/visible-runs.ts';
import { program } from './program.ts';
import './run.ts';

const NOWHERE: PetWindow = {
  show(picture) {
    const { width, height } = shownSize(picture);
    new ArgbImage(new Int32Array(width * height)).update(picture);
    new VisibleRuns().update(picture);
  },
  moveTo() {},
  screens: () => [],
  pointer: () => undefined,
  close() {},
};

export async function rehearse(): Promise<void> {
  program.command('rehearsal').action(() => {
    const character = { id: 'lobster', name: '', kind: 'rig', rig: RIGS.lobster } as const;
    const pet = new DesktopPet({ character, settings: defaults(SETTINGS), seed: 1 });
    pet.advance(1, { x: 0, y: 0 });
    new WindowPainter(NOWHERE).show(pet, []);
  });
  await program.parseAsync(['rehearsal'], { from: 'user' });
}
