import { SCENE } from '../../protocol/scene.ts';
import type { Part } from '../service.ts';

export const motionsPart: Part = ({ feed, desktop: { loop, director } }) => {
  const tell = feed.poll(SCENE, () => loop.act(() => director.view()));
  // A change is made in the middle of a tick.
  director.on('change', () => queueMicrotask(tell));
  return {};
};
