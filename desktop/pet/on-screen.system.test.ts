import { afterEach, beforeEach, expect, test } from 'vitest';
import { scratchFolder, sendUdp, startPet, statusIn, twinpet } from '../testing/commands.ts';
import { describeWith } from '../testing/needs.ts';
import { startXServer, X_SERVER_PROGRAMS } from '../testing/x-server.ts';

describeWith(X_SERVER_PROGRAMS, 'the pet on a real screen', () => {
  let x;
  beforeEach(async () => {
    x = await startXServer();
  });
  afterEach(() => x.stop());

  async function showPet(home = scratchFolder()) {
    await twinpet(home, 'config', 'set', 'stroll.enabled', false);
    return startPet(home, { DISPLAY: x.display });
  }

  function windowBox() {
    const [left, top, size] = x
      .xdotool('search', '--name', '^Twinpet$', 'getwindowgeometry', '--shell')
      .match(/(?<=[XY]=|WIDTH=)-?\d+/g)
      .map(Number);
    return { left, top, size };
  }

  /** How many pixels of the screen are the red of the lobster's shell. */
  async function shellPixels() {
    const { rgba } = await x.screenshot();
    return new Uint32Array(rgba.buffer).filter((pixel) => pixel === 0xff4255f7).length;
  }

  test('goes where the device says, and takes a new size at once', async () => {
    const { port, home } = await showPet();
    await expect.poll(shellPixels).toBeGreaterThan(2000);
    await sendUdp(port, '{"s":0,"f":0,"m":"COMPANION","x":1,"y":0}');
    await expect.poll(windowBox).toEqual({ left: 1088, top: 0, size: 192 });
    await twinpet(home, 'config', 'set', 'size', 1);
    await expect.poll(windowBox).toEqual({ left: 1184, top: 0, size: 96 });
    await expect.poll(shellPixels).toBeLessThan(1500);
  });

  test('follows the pointer and stops short of it', async () => {
    const { pet } = await showPet();
    x.xdotool('mousemove', 96, 582);
    await pet.printed(/"state":"walk"/);
    await expect.poll(windowBox).toMatchObject({ left: 156, top: 486 });
  });

  test('is patted by a click', async () => {
    const { pet } = await showPet();
    x.xdotool('mousemove', 640, 570, 'click', 1);
    await pet.printed(/"state":"joy"/);
    expect(windowBox()).toMatchObject({ left: 544, top: 486 });
  });

  test('is parked by a drag, across a restart, until it is told to follow', async () => {
    const { pet, home } = await showPet();
    x.xdotool('mousemove', 640, 570, 'mousedown', 1, 'mousemove', 340, 170);
    await pet.printed(/"state":"drag"/);
    x.xdotool('mouseup', 1);
    await expect.poll(() => statusIn(home)).toMatchObject({ parked: true });
    await pet.stop();

    await showPet(home);
    x.xdotool('mousemove', 1200, 700);
    expect(await statusIn(home)).toMatchObject({ parked: true, state: 'idle' });
    expect(windowBox()).toMatchObject({ left: 244, top: 86 });

    x.xdotool('mousemove', 340, 170, 'click', 3);
    await expect.poll(() => statusIn(home)).toMatchObject({ parked: false });
  });
});
