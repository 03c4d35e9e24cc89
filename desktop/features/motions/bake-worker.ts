// Bakes one file on a thread of its own, so that the pet goes on moving.
import { parentPort, workerData } from 'node:worker_threads';
import type { Baking } from './bake-apart.ts';
import { bakeVmd } from './vmd/bake.ts';
import { MotionFileError } from './vmd/error.ts';

function baking(bytes: Uint8Array): Baking {
  try {
    return { baked: bakeVmd(bytes) };
  } catch (error) {
    if (!(error instanceof MotionFileError)) throw error;
    return { reason: error.reason, message: error.message };
  }
}

parentPort?.postMessage(baking(workerData));
