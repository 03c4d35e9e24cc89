// Drives two engines with the same seeded inputs, and throws at the first difference.
import { chance, type Random, roll } from '../../../shared/pet/random.ts';
import { MODES } from '../../../shared/protocol/beacon.ts';
import { defaults } from '../../../shared/runtime/schema.ts';
import { CHARACTER_IDS } from '../../../shared/spec/characters.ts';
import { EVENTS, type PetEvent } from '../../../shared/spec/events.ts';
import { LARGEST_INTEGER, MAX_SESSIONS } from '../../../shared/spec/limits.ts';
import { SETTINGS, type Settings } from '../../../shared/spec/settings.ts';
import type { State } from '../../../shared/spec/states.ts';
import { ACCESSORIES, WEATHERS } from '../../../shared/spec/weather.ts';
import type { CharacterArt, Engine } from '../../device/engine/engine.ts';
import { someAct } from '../testing/acts.ts';

type Step = (engine: Engine) => unknown;

const BEACON_EVERY = 10;
const SNAPSHOT_EVERY = 100;
const FRAME_EVERY = 500;

function pick<T>(random: Random, items: readonly T[]): T {
  return items[roll(random, 0, items.length - 1)];
}

function someSettings(random: Random): Settings {
  const settings: Record<string, unknown> = defaults(SETTINGS);
  for (const [name, field] of Object.entries(SETTINGS.fields)) {
    if (field.kind === 'flag') settings[name] = chance(random, 80);
    if (field.kind !== 'number' || chance(random, 70)) continue;
    settings[name] = pick(random, [field.min, field.max, roll(random, field.min, field.max)]);
  }
  return settings as Settings;
}

/** Mostly ticks of a frame or so, but also long ones, a suspend, and once in a while the longest there can be. */
function someElapsedMs(random: Random, engine: Engine): number {
  const kind = roll(random, 0, 9999);
  if (kind === 0 && engine.glance().state === 'sleep') return LARGEST_INTEGER;
  if (kind < 20) return roll(random, 10_000, 600_000);
  if (kind < 1000) return Math.min(engine.glance().calmForMs, 60_000) - roll(random, 0, 1);
  return roll(random, 0, kind < 5000 ? 5000 : 100);
}

/** Each life has its own temper, since a pet that is never left alone would never stroll or sleep. */
function inputsFor(random: Random, guide: Engine): (minute: number) => Step {
  const busyPercent = pick(random, [1, 3, 10, 50]);
  const isCrowded = chance(random, 10);
  const events: readonly PetEvent[] = isCrowded
    ? [...EVENTS, ...Array(20).fill('turn-start')]
    : [...EVENTS, 'turn-end', 'turn-end', 'drag-end', 'drag-end', 'talk-end', 'talk-end'];
  return (minute) => {
    if (!chance(random, busyPercent)) {
      const elapsedMs = someElapsedMs(random, guide);
      return (engine) => engine.advance(elapsedMs, minute);
    }
    const [event, session] = [pick(random, events), roll(random, 0, isCrowded ? 2 * MAX_SESSIONS : 1)];
    const [x, y, led] = chance(random, 30) ? [roll(random, -1, 1), roll(random, -1, 1), true] : [0, 0, false];
    const settings = chance(random, 2) ? someSettings(random) : undefined;
    if (settings) return (engine) => engine.configure(settings);
    if (chance(random, 85)) return (engine) => engine.event(event, session, minute);
    const performMs = chance(random, 50) ? roll(random, 0, 20_000) : undefined;
    const cue = { occupied: chance(random, 30), watched: chance(random, 20), performMs };
    return pick<Step>(random, [
      (engine) => engine.steer(x, y),
      (engine) => engine.lead(led),
      (engine) => engine.touch(),
      (engine) => engine.cue(cue),
    ]);
  };
}

function isSame(a: unknown, b: unknown): boolean {
  if (!ArrayBuffer.isView(a) || !ArrayBuffer.isView(b)) return a === b;
  return Buffer.from(a.buffer).equals(Buffer.from(b.buffer));
}

/** One pet's life. Returns the states that it went through. */
export function liveInLockstep(
  a: Engine,
  b: Engine,
  seed: number,
  steps: number,
  characters: readonly CharacterArt[] = CHARACTER_IDS,
): Set<State> {
  const random: Random = { counter: seed };
  const states = new Set<State>();
  let step = 0;
  const both = (what: string, act: Step): void => {
    if (!isSame(act(a), act(b))) throw new Error(`The engines differ in ${what} at step ${step} of seed ${seed}`);
  };

  const settings = seed % 2 === 0 ? defaults(SETTINGS) : someSettings(random);
  const [platform, petSeed] = [pick(random, ['device', 'desktop'] as const), roll(random, 0, 2 ** 31 - 2) * 2];
  both('reset', (engine) => engine.reset(platform, settings, petSeed | 0));
  let earlier = a.snapshot();
  const nextInput = inputsFor(random, a);

  for (; step < steps; step++) {
    both('a result', nextInput(step));
    both('the state', (engine) => engine.dump());
    if (step % BEACON_EVERY === 0) {
      const sender = {
        mode: pick(random, MODES),
        device: seed,
        boot: step & 0xffff,
        sequence: step,
        steering: step & 0xff,
        preview: pick(random, WEATHERS),
      };
      both('the beacon', (engine) => engine.beacon(sender));
      states.add(a.glance().state);
    }
    if (step % SNAPSHOT_EVERY === 0) {
      both('the snapshot', (engine) => engine.snapshot());
      if (chance(random, 5)) both('a takeover', (engine) => engine.takeOver(earlier));
      earlier = a.snapshot();
    }
    if (step % FRAME_EVERY === 0) {
      const [art, accessory] = [pick(random, characters), pick(random, ACCESSORIES)];
      const act = someAct(random);
      both('the act', (engine) => engine.setAct(act));
      both('the picture', (engine) => engine.drawPet(art, 96, accessory).pixels);
    }
  }
  return states;
}
