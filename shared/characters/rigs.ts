import type { Rig } from '../rig/rig.ts';
import type { CharacterId } from '../spec/characters.ts';
import { bakeRig } from './bake/rig.ts';
import { lobster } from './lobster/lobster.ts';
import { whale } from './whale/whale.ts';

/** The built-in characters. @baked */
export const RIGS: Record<CharacterId, Rig> = { lobster: bakeRig(lobster), whale: bakeRig(whale) };
