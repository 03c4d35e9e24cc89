import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { plainLook } from '../../../../shared/pet/look.ts';
import { PET_SIZE } from '../../../../shared/spec/screen.ts';
import type { State } from '../../../../shared/spec/states.ts';
import { FRAMES_PER_SECOND } from '../../../../shared/spec/timings.ts';
import { paintCharacter } from '../../../base/picture/paint.ts';
import { type ListedCharacter, SPRITE_SIDE } from '../../protocol/characters.ts';
import { toImage } from '../widgets/pixels.tsx';
import { useArt } from './character-art.ts';

/** A state that is played once starts again after this long. */
const ROUND_FRAMES = 8 * FRAMES_PER_SECOND;

interface PortraitProps {
  of: ListedCharacter;
  state?: State;
  isStill?: boolean;
}

export function Portrait({ of, state = 'idle', isStill }: PortraitProps): JSX.Element {
  const { art } = useArt(of);
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = art?.kind === 'sprites' ? SPRITE_SIDE : PET_SIZE;
  useLayoutEffect(() => {
    if (!art) return;
    let frame = 0;
    const paint = (): void => {
      const picture = paintCharacter(art, plainLook(state, frame++ % ROUND_FRAMES), side);
      canvas.current?.getContext('2d')?.putImageData(toImage(picture), 0, 0);
    };
    paint();
    if (isStill || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const timer = setInterval(() => document.hidden || paint(), 1000 / FRAMES_PER_SECOND);
    return () => clearInterval(timer);
  }, [art, state, isStill]);
  return <canvas ref={canvas} width={side} height={side} />;
}
