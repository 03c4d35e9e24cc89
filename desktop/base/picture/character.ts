import type { Rig } from '../../../shared/rig/rig.ts';

export interface CharacterEntry {
  id: string;
  name: string;
}

/** A character that is ready to draw. A sprite character's `pack` is laid out as shared/sprite/pack.ts says. */
export type Character = CharacterEntry &
  ({ kind: 'rig'; rig: Rig } | { kind: 'sprites'; pack: Uint8Array; hasPlaceholders?: boolean });
