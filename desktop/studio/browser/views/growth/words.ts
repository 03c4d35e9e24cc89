import type { Tally } from '../../../../../shared/spec/growth.ts';
import type { Language } from '../../../../../shared/spec/settings.ts';
import type { Words } from '../../core/words.ts';

export const WORDS = {
  tasks: { en: 'Tasks done', zh: '完成的任务' },
  sessions: { en: 'Sessions', zh: '会话' },
  together: { en: 'Together', zh: '相伴' },
  titles: { en: 'Titles', zh: '称号' },
  earned: { en: 'Earned', zh: '已获得' },
  memories: { en: 'Memories', zh: '回忆' },
  noMemories: {
    en: 'Your first task together will be its first memory.',
    zh: '你们一起完成的第一个任务，会是它的第一段回忆。',
  },
} satisfies Words;

/** What a title asks for. */
export const GOALS: Record<Tally, Record<Language, (count: number) => string>> = {
  tasks: {
    en: (count) => (count === 1 ? 'Finish a task' : `Finish ${count} tasks`),
    zh: (count) => `完成 ${count} 个任务`,
  },
  sessions: { en: (count) => `Start ${count} sessions`, zh: (count) => `开始 ${count} 次会话` },
  failures: { en: (count) => `Weather ${count} failures`, zh: (count) => `挺过 ${count} 次失败` },
  companyMinutes: { en: (count) => `Spend ${count / 60} hours together`, zh: (count) => `相伴 ${count / 60} 小时` },
};
