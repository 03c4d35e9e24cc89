import { selectedKey } from '../../motions/scene.ts';
import { Store } from '../../shell/store.ts';
import type { HeldPose, ShelfItem } from '../protocol.ts';
import { contentOf } from '../stored-media.ts';

/** By each character's key. */
export const heldPoses = new Store<Record<number, HeldPose | undefined>>({});

export function holdPose(pose: HeldPose | undefined, key = selectedKey.value): void {
  heldPoses.set({ ...heldPoses.value, [key]: pose });
}

export async function takePose(item: ShelfItem): Promise<void> {
  const key = selectedKey.value;
  holdPose(await (await contentOf(item)).json(), key);
}
