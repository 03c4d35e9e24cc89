import type { Accessory } from '../spec/weather.ts';
import type { Prop } from './clip.ts';

/** Props that go round and round. */
export interface PropLoop {
  frames: number;
  props: readonly Prop[];
}

/** All of these props are fixed to the floor. */
export interface Effects {
  hearts: PropLoop;
  crumbs: PropLoop;
  accessories: Record<Accessory, readonly Prop[]>;
}
