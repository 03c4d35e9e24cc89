import { selectedCharacter } from '../../motions/scene.ts';
import { Store } from '../../shell/store.ts';
import type { HeldPose, ShelfItem } from '../protocol.ts';
import { contentOf } from '../shelved.ts';

/** By each character's place in the scene. */
export const heldPoses = new Store<Record<number, HeldPose | undefined>>({});

export function holdPose(pose: HeldPose | undefined): void {
  heldPoses.set({ ...heldPoses.value, [selectedCharacter.value]: pose });
}

export async function takePose(item: ShelfItem): Promise<void> {
  holdPose(await (await contentOf(item)).json());
}
