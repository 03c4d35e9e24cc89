import { writeFile } from 'node:fs/promises';
import { frameAt } from '../../shared/pet/look.ts';
import type { CharacterId } from '../../shared/spec/characters.ts';
import type { State } from '../../shared/spec/states.ts';
import { type EngineName, loadEngine } from '../engine/engine.ts';
import { toPicture } from '../picture/paint.ts';
import { toPng } from '../picture/png.ts';

interface SnapshotOptions {
  out: string;
  state: State;
  at: number;
  character: CharacterId;
  size: number;
  engine: EngineName;
}

export async function snapshot({ out, state, at, character, size, engine }: SnapshotOptions): Promise<void> {
  const canvas = (await loadEngine(engine)).drawState(character, size, state, frameAt(at));
  await writeFile(out, await toPng(toPicture(canvas))).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      `Cannot write ${out} (${code}). Give --out a file in a folder that exists and that you can write to.`,
    );
  });
}
