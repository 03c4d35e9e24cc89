import { frameAt } from '../pet/look.ts';
import { GROUND_EDGE, type Pet } from '../pet/pet.ts';
import { div } from '../runtime/integer.ts';
import { COARSE_STATE_OF } from '../spec/states.ts';
import type { Weather } from '../spec/weather.ts';
import { type Beacon, type Mode, WIRE_EDGE } from './beacon.ts';

/** What a beacon says of the device rather than the pet. */
export interface Sender {
  mode: Mode;
  device: number;
  boot: number;
  sequence: number;
  steering: number;
  /** The weather that is being previewed, or `unknown`. */
  preview: Weather;
}

function wirePosition(position: number): number {
  return div(position * WIRE_EDGE + div(GROUND_EDGE, 2), GROUND_EDGE);
}

export function beaconOf(pet: Pet, sender: Sender): Beacon {
  const beacon: Beacon = {
    coarse: COARSE_STATE_OF[pet.state],
    frame: frameAt(pet.stateMs),
    mode: sender.mode,
    x: wirePosition(pet.x),
    y: wirePosition(pet.y),
    facing: pet.facing,
    weather: 'unknown',
    state: pet.state,
    stateMs: pet.stateMs,
    device: sender.device,
    boot: sender.boot,
    sequence: sender.sequence,
    steering: sender.steering,
    heartsMs: pet.timerMs.hearts,
    blinkMs: pet.habitMs.blink,
  };
  if (sender.preview !== 'unknown') beacon.preview = sender.preview;
  return beacon;
}
