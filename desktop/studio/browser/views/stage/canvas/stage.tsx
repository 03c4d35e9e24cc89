import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ListedCharacter } from '../../../../protocol/characters.ts';
import { RENEW_MS } from '../../../../protocol/scene.ts';
import { say } from '../../../core/words.ts';
import { cameraHandlers, viewAt } from '../../../state/camera.ts';
import { editScene, type PanelProps } from '../../../state/scene.ts';
import { WORDS } from '../common/words.ts';
import { pointerOver } from './gaze.ts';
import { paintStage } from './paint-stage.ts';
import { performersAt } from './performers.ts';
import './style.css';

/** The art is enlarged pixels, so a finer canvas would only cost time. */
const MOST_WIDTH = 1280;
/** So a fast display gets every other frame. */
const SHORTEST_FRAME_MS = 12;

type StageProps = PanelProps & { listed: ListedCharacter[] };

function paint(canvas: HTMLCanvasElement, { view, character, listed }: StageProps): void {
  const width = Math.min(Math.round(canvas.clientWidth * devicePixelRatio), MOST_WIDTH);
  const pen = canvas.getContext('2d');
  if (!pen || width === 0) return;
  if (canvas.width !== width)
    Object.assign(canvas, { width, height: (width * canvas.clientHeight) / canvas.clientWidth });
  const nowMs = Date.now();
  const performers = performersAt(view, listed, nowMs);
  paintStage(pen, { performers, view: viewAt(view, nowMs), chosen: character, gazeAt: pointerOver(canvas) });
  canvas.dataset.atMs = String(performers[0]?.act.atMs);
}

/** The characters of the scene, playing. While it is in view the pet stays awake. */
export function Stage(props: StageProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    let drawnAtMs = 0;
    let frame = requestAnimationFrame(function draw(atMs) {
      frame = requestAnimationFrame(draw);
      if (atMs - drawnAtMs < SHORTEST_FRAME_MS) return;
      drawnAtMs = atMs;
      if (canvas.current) paint(canvas.current, latest.current);
    });
    const watch = (): unknown => document.hidden || editScene({ do: 'watch' });
    const timer = setInterval(watch, RENEW_MS);
    watch();
    return () => {
      cancelAnimationFrame(frame);
      clearInterval(timer);
    };
  }, []);

  return <canvas ref={canvas} class="stage" tabIndex={0} aria-label={say(WORDS.stage)} {...cameraHandlers} />;
}
