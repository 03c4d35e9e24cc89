/** Everything the pet can be seen doing. `table.ts` says when. Sprite packs go by position, so new ones go last. */
export const STATES = [
  'idle',
  'walk',
  'stretch',
  'look',
  'sleep',
  'wake',
  'joy',
  'eat',
  'play',
  'drag',
  'welcome',
  'think',
  'working',
  'wait',
  'talk',
  'celebrate',
  'error',
  'disappointed',
  'perform',
] as const;
export type State = (typeof STATES)[number];

/** The six states that the ClawPuter protocol knows. */
export const COARSE_STATES = ['idle', 'happy', 'sleep', 'talk', 'stretch', 'look'] as const;
export type CoarseState = (typeof COARSE_STATES)[number];

/** What a receiver that knows only the coarse states shows. */
export const COARSE_STATE_OF: Record<State, CoarseState> = {
  idle: 'idle',
  walk: 'idle',
  stretch: 'stretch',
  look: 'look',
  sleep: 'sleep',
  wake: 'stretch',
  joy: 'happy',
  eat: 'happy',
  play: 'happy',
  drag: 'idle',
  welcome: 'happy',
  think: 'idle',
  working: 'idle',
  wait: 'look',
  talk: 'talk',
  celebrate: 'happy',
  error: 'idle',
  disappointed: 'idle',
  perform: 'happy',
};

/** What we show for a sender that knows only the coarse states. */
export const STATE_OF_COARSE: Record<CoarseState, State> = {
  idle: 'idle',
  happy: 'joy',
  sleep: 'sleep',
  talk: 'talk',
  stretch: 'stretch',
  look: 'look',
};

export const FACINGS = ['right', 'left'] as const;
export type Facing = (typeof FACINGS)[number];

/** What a sprite character shows if it has no sheet for a state. One that stands for itself must have a sheet. */
export const STAND_IN_FOR: Record<State, State> = {
  idle: 'idle',
  walk: 'walk',
  stretch: 'joy',
  look: 'idle',
  sleep: 'sleep',
  wake: 'wake',
  joy: 'joy',
  eat: 'eat',
  play: 'play',
  drag: 'drag',
  welcome: 'welcome',
  think: 'think',
  working: 'working',
  wait: 'wait',
  talk: 'welcome',
  celebrate: 'celebrate',
  error: 'error',
  disappointed: 'disappointed',
  perform: 'idle',
};
