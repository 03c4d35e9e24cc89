// The image decoder and the rig's schema are loaded only for a character that needs them.
import { RIGS } from '../../../shared/characters/rigs.ts';
import type { Character } from '../../base/picture/character.ts';
import type { Home } from '../../base/store/home.ts';
import { BUILT_IN_NAMES, isBuiltIn, readRecord } from './library.ts';
import type { StoredCharacter } from './stored.ts';

async function packOf(
  home: Home,
  record: StoredCharacter & { kind: 'sprites' },
  side: number,
): Promise<{ pack: Uint8Array; hasPlaceholders?: boolean }> {
  const { PackCache } = await import('./pack-cache.ts');
  const cache = new PackCache(home, record, side);
  const cached = cache.read();
  if (cached) return { pack: cached };
  const { sheetReels } = await import('./bake/sheet-reels.ts');
  const { writePack } = await import('./bake/write-pack.ts');
  const { reels, isWhole } = await sheetReels(home, record.id, record.sheets, side);
  const pack = writePack(record, side, reels);
  if (!isWhole) return { pack, hasPlaceholders: true };
  cache.write(pack);
  return { pack };
}

/** A character, ready to draw in a square of this side. Throws if there is none with this id. */
export async function loadCharacter(home: Home, id: string, side: number): Promise<Character> {
  if (isBuiltIn(id)) return { id, name: BUILT_IN_NAMES[id], kind: 'rig', rig: RIGS[id] };
  const record = readRecord(home, id);
  const { name } = record;
  if (record.kind === 'sprites') return { id, name, kind: 'sprites', ...(await packOf(home, record, side)) };
  const { bakeStoredRig } = await import('./formats/rig.ts');
  return { id, name, kind: 'rig', rig: bakeStoredRig(id, record.rig) };
}
