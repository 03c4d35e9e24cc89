import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Canvas } from '../../../../shared/canvas/canvas.ts';
import { toPicture } from '../../../base/picture/rgba.ts';
import type { WireCanvas } from '../../protocol/common.ts';

function fromWire({ width, height, pixels }: WireCanvas): Canvas {
  const text = atob(pixels);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return { pixels: new Uint16Array(bytes.buffer), width, height };
}

export function toImage(canvas: Canvas, zoom = 1): ImageData {
  const { rgba, width, height } = toPicture(canvas, zoom);
  return new ImageData(new Uint8ClampedArray(rgba), width, height);
}

export function Pixels({ source, label }: { source: WireCanvas; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext('2d')?.putImageData(toImage(fromWire(source)), 0, 0), [source]);
  return <canvas ref={canvas} width={source.width} height={source.height} role="img" aria-label={label} />;
}
