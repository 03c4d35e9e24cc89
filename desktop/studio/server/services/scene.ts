import { SCENE } from '../../protocol/scene.ts';
import type { Service } from '../service.ts';

export const sceneService: Service = ({ feed, desktop: { loop, director } }) => {
  const publish = feed.poll(SCENE, () => loop.act(() => director.view()));
  // A change is made in the middle of a tick.
  director.on('change', () => queueMicrotask(publish));
  return {};
};
