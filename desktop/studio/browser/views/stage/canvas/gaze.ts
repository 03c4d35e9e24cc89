import { Store } from '../../../core/store.ts';

export const isGazing = new Store(false);

let pointer: PointerEvent | undefined;
addEventListener('pointermove', (event) => {
  pointer = event;
});

/** What the characters look at, in the canvas's own pixels from its middle. */
export function pointerOver(canvas: HTMLCanvasElement): { x: number; y: number } | undefined {
  if (!isGazing.value) return undefined;
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const scale = canvas.width / width;
  // With no pointer, as for someone at the keyboard, they look out of the screen.
  const { clientX = x + width / 2, clientY = y + height / 2 } = pointer ?? {};
  return { x: (clientX - x - width / 2) * scale, y: (clientY - y - height / 2) * scale };
}
