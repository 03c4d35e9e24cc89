import type { Rig } from '../draw/rig.ts';
import type { CharacterId } from '../spec/characters.ts';
import { bakeRig } from './bake/rig.ts';
import { lobster } from './lobster/lobster.ts';

export const RIGS: Record<CharacterId, Rig> = { lobster: bakeRig(lobster) };
