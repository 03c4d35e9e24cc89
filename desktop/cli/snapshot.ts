import type { Canvas } from '../../shared/draw/canvas.ts';
import { frameAt, plainLook } from '../../shared/pet/look.ts';
import type { State } from '../../shared/spec/states.ts';
import { ACCESSORY_FOR, type Weather } from '../../shared/spec/weather.ts';
import { devicePack } from '../characters/device-pack.ts';
import { loadCharacter } from '../characters/load.ts';
import { type EngineName, loadEngine } from '../engine/engine.ts';
import { isCharacterId } from '../generated/words.ts';
import { paintCharacter, toPicture } from '../picture/paint.ts';
import { writePng } from '../picture/png.ts';
import { Home } from '../store/home.ts';

interface SnapshotOptions {
  out: string;
  state: State;
  at: number;
  character: string;
  weather: Weather;
  size: number;
  engine: EngineName;
}

/** Each engine draws an installed character as its body would: the C++ has only the device's copy. */
async function paint({ state, at, character, weather, size, engine }: SnapshotOptions): Promise<Canvas> {
  const [frame, accessory] = [frameAt(at), ACCESSORY_FOR[weather]];
  if (engine === 'ts') {
    const loaded = await loadCharacter(Home.usual(), character, size);
    return paintCharacter(loaded, { ...plainLook(state, frame), accessory }, size);
  }
  const figure = isCharacterId(character) ? character : await devicePack(Home.usual(), character);
  return (await loadEngine(engine)).drawState(figure, size, state, frame, accessory);
}

export async function snapshot(options: SnapshotOptions): Promise<void> {
  await writePng(options.out, toPicture(await paint(options)));
}
