import type { Canvas } from '../../shared/canvas/canvas.ts';
import { type Act, noAct } from '../../shared/motion/act.ts';
import { frameAt, plainLook } from '../../shared/pet/look.ts';
import { PROCEDURAL_COUNT } from '../../shared/spec/motions.ts';
import type { State } from '../../shared/spec/states.ts';
import { ACCESSORY_FOR, type Weather } from '../../shared/spec/weather.ts';
import { paintCharacter } from '../base/picture/paint.ts';
import { writePng } from '../base/picture/png.ts';
import { toPicture } from '../base/picture/rgba.ts';
import { Home } from '../base/store/home.ts';
import { type EngineName, loadEngine } from '../device/engine/engine.ts';
import { devicePack } from '../features/characters/device-pack.ts';
import { loadCharacter } from '../features/characters/load.ts';
import { isCharacterId } from '../generated/words.ts';

interface SnapshotOptions {
  out: string;
  state: State;
  motion?: string;
  at: number;
  character: string;
  weather: Weather;
  size: number;
  engine: EngineName;
}

async function actFrom(path: string, atMs: number): Promise<Act> {
  const { dance } = (await import('../features/motions/bake-file.ts')).bakeFile(path);
  const act = { ...noAct(), motion: PROCEDURAL_COUNT, atMs };
  act.layers.push({ dance, weight: 100, mask: 'whole' });
  return act;
}

/** Each engine draws an installed character as its body would: the C++ has only the device's copy. */
async function paint({ state, motion, at, character, weather, size, engine }: SnapshotOptions): Promise<Canvas> {
  const [frame, accessory] = [frameAt(at), ACCESSORY_FOR[weather]];
  const act = motion === undefined ? noAct() : await actFrom(motion, at);
  if (engine === 'ts') {
    const loaded = await loadCharacter(Home.usual(), character, size);
    return paintCharacter(loaded, { ...plainLook(state, frame), accessory }, size, act);
  }
  const art = isCharacterId(character) ? character : await devicePack(Home.usual(), character);
  const compiled = await loadEngine(engine);
  compiled.setAct(act);
  return compiled.drawState(art, size, state, frame, accessory);
}

export async function snapshot(options: SnapshotOptions): Promise<void> {
  await writePng(options.out, toPicture(await paint(options)));
}
