import type { State } from '../spec/states.ts';
import { anySession, isRunning, isSleepy, type Pet } from './pet.ts';

/** A reaction answers something that happened. It shows on the desktop even over a device that cannot know of it. */
export type RowKind = 'reaction' | 'pastime';

export interface Row {
  state: State;
  kind: RowKind;
  holds: (pet: Pet) => boolean;
}

/** The one place that decides what the pet does. Rows are tried in order on every tick; the first that holds wins. */
export const TABLE: readonly Row[] = [
  /** The pet is being dragged. */
  { state: 'drag', kind: 'reaction', holds: (pet) => pet.dragged },
  /** It has just been put down. */
  { state: 'idle', kind: 'reaction', holds: (pet) => isRunning(pet, 'putDown') },

  /** A task, a request or a turn has just failed. */
  { state: 'error', kind: 'reaction', holds: (pet) => isRunning(pet, 'error') },
  /** A failure has just shown as `error`. */
  { state: 'disappointed', kind: 'reaction', holds: (pet) => isRunning(pet, 'disappointed') },
  /** A new session has just started. */
  { state: 'welcome', kind: 'reaction', holds: (pet) => isRunning(pet, 'welcome') },
  /** A task is done, or the pet has a new level or title. */
  { state: 'celebrate', kind: 'reaction', holds: (pet) => isRunning(pet, 'celebrate') },

  /** It has just been fed. */
  { state: 'eat', kind: 'reaction', holds: (pet) => isRunning(pet, 'eat') },
  /** It has just been played with. */
  { state: 'play', kind: 'reaction', holds: (pet) => isRunning(pet, 'play') },
  /** It has just left sleep. */
  { state: 'wake', kind: 'reaction', holds: (pet) => isRunning(pet, 'wake') },

  /** Any session waits for the user. */
  { state: 'wait', kind: 'reaction', holds: (pet) => anySession(pet, 'waiting') },
  /** A chat reply is arriving. */
  { state: 'talk', kind: 'reaction', holds: (pet) => pet.talking },
  /** A session has just finished a turn. */
  { state: 'celebrate', kind: 'reaction', holds: (pet) => isRunning(pet, 'turnDone') },
  /** A motion that has just been chosen or played runs once through. */
  { state: 'perform', kind: 'reaction', holds: (pet) => isRunning(pet, 'perform') },
  /** A session runs, and a short spell of work has begun at random, whatever the agent's tools are doing. */
  { state: 'working', kind: 'reaction', holds: (pet) => isRunning(pet, 'interlude') },
  /** Any session runs. */
  { state: 'think', kind: 'reaction', holds: (pet) => anySession(pet, 'running') },
  /** It has just been petted, or has finished eating or playing. */
  { state: 'joy', kind: 'reaction', holds: (pet) => isRunning(pet, 'joy') },

  /** The sleep time has passed with no touch, no event, and no session running or waiting. */
  { state: 'sleep', kind: 'pastime', holds: (pet) => isSleepy(pet) },
  /** It strolls, follows the pointer, or is steered by the arrow keys. */
  { state: 'walk', kind: 'pastime', holds: (pet) => isRunning(pet, 'stroll') || pet.led },
  /** It stretches, which it does now and then when left alone. */
  { state: 'stretch', kind: 'pastime', holds: (pet) => isRunning(pet, 'stretch') },
  /** It looks around, which it also does when left alone. */
  { state: 'look', kind: 'pastime', holds: (pet) => isRunning(pet, 'look') },
  /** Always. */
  { state: 'idle', kind: 'pastime', holds: () => true },
];
