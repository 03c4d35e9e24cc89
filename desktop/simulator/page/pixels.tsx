import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { toPicture } from '../../picture/rgba.ts';
import type { WireCanvas } from '../messages.ts';

export function Pixels({ source, label }: { source: WireCanvas; label: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = source;
  useEffect(() => {
    const bytes = Uint8Array.from(atob(source.pixels), (sign) => sign.charCodeAt(0));
    const { rgba } = toPicture({ pixels: new Uint16Array(bytes.buffer), width, height });
    canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  }, [source]);
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />;
}
