import type { HeldPose } from '../../protocol/held-pose.ts';
import type { MediaItem } from '../../protocol/media.ts';
import { contentOf } from '../client/media.ts';
import { Store } from '../core/store.ts';
import { selectedKey } from './scene.ts';

/** By each character's key. */
export const heldPoses = new Store<Record<number, HeldPose | undefined>>({});

export function holdPose(pose: HeldPose | undefined, key = selectedKey.value): void {
  heldPoses.set({ ...heldPoses.value, [key]: pose });
}

export async function takePose(item: MediaItem): Promise<void> {
  const key = selectedKey.value;
  holdPose(await (await contentOf(item)).json(), key);
}
