import type { CharacterId } from '../../../shared/spec/characters.ts';
import type { Language } from '../../../shared/spec/settings.ts';

const BUILT_IN_CHINESE: Record<CharacterId, string> = { lobster: '龙虾', whale: '鲸鱼' };

/** A built-in character's name is translated. Any other keeps the one that its maker gave it. */
export function nameOnPage({ id, name }: { id: string; name: string }, language: Language): string {
  return language === 'zh' && Object.hasOwn(BUILT_IN_CHINESE, id) ? BUILT_IN_CHINESE[id as CharacterId] : name;
}
