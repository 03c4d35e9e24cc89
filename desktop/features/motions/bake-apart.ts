import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { BakedVmd } from './vmd/bake.ts';
import type { MotionFileReason } from './vmd/error.ts';

/** A refusal comes as data, since an error loses its class between threads. */
export type Baking = { baked: BakedVmd } | { reason: MotionFileReason; message: string };

export async function bakeApart(bytes: Uint8Array): Promise<Baking> {
  const worker = new Worker(join(PACKAGE_ROOT, 'dist', 'bake-worker.js'), { workerData: bytes, execArgv: [] });
  const [baking] = await once(worker, 'message');
  return baking;
}
