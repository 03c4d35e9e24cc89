import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { defaults } from '../../shared/runtime/schema.ts';
import { SETTINGS } from '../../shared/spec/settings.ts';
import { type EngineName, loadEngine } from '../device/engine/engine.ts';
import { replay } from '../device/engine/replay.ts';
import { MAX_REPLAY_BYTES, parseReplay } from '../device/engine/replay-file.ts';

interface ReplayOptions {
  engine: EngineName;
  seed: number;
  sleepAfter: number;
}

async function readText(file: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_REPLAY_BYTES }));
  if (bytes.length > MAX_REPLAY_BYTES) throw new Error(`it is larger than ${MAX_REPLAY_BYTES / 2 ** 20} MB; split it`);
  if (!isUtf8(bytes)) throw new Error('it is not UTF-8; save it in that encoding');
  return new TextDecoder().decode(bytes);
}

export async function replayFile(file: string, options: ReplayOptions): Promise<void> {
  const engine = await loadEngine(options.engine);
  engine.reset('desktop', { ...defaults(SETTINGS), desktopSleepMs: options.sleepAfter }, options.seed | 0);
  try {
    const changes = replay(engine, parseReplay(await readText(file)));
    console.log(changes.map((change) => JSON.stringify(change)).join('\n'));
  } catch (error) {
    throw new Error(`Cannot replay ${file}: ${(error as Error).message}`);
  }
}
