// The ledger in words. The device is sent this very text.
import type { Ledger, Memory } from '../../../shared/pet/ledger.ts';
import { experienceFor, type Title } from '../../../shared/spec/growth.ts';
import { MINUTE_MS } from '../../../shared/spec/limits.ts';
import type { Language } from '../../../shared/spec/settings.ts';

interface Words {
  titles: Record<Title, string>;
  level(level: number): string;
  experience(has: number, needs: number): string;
  tallies(tasks: number, sessions: number, hours: number): string;
  task(count: number): string;
  failure: string;
  title(title: string): string;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const GROWTH_WORDS: Record<Language, Words> = {
  en: {
    titles: {
      'first-task': 'First Catch',
      helper: 'Deckhand',
      veteran: 'Old Salt',
      regular: 'Regular',
      undaunted: 'Undaunted',
      companion: 'Shipmate',
    },
    level: (level) => `Level ${level}`,
    experience: (has, needs) => `${has} of ${needs} XP`,
    tallies: (tasks, sessions, hours) =>
      `${counted(tasks, 'task')}, ${counted(sessions, 'session')}, ${hours} h together`,
    task: (count) => `Task ${count} done`,
    failure: 'Weathered a failure',
    title: (title) => `Title: ${title}`,
  },
  zh: {
    titles: {
      'first-task': '初次收获',
      helper: '得力帮手',
      veteran: '老水手',
      regular: '常客',
      undaunted: '百折不挠',
      companion: '同船伙伴',
    },
    level: (level) => `${level} 级`,
    experience: (has, needs) => `经验 ${has} / ${needs}`,
    tallies: (tasks, sessions, hours) => `${tasks} 个任务，${sessions} 次会话，相伴 ${hours} 小时`,
    task: (count) => `完成第 ${count} 个任务`,
    failure: '挺过一次失败',
    title: (title) => `获得称号：${title}`,
  },
};

const BAR_CELLS = 8;

function localTime(minute: number): string {
  const date = new Date(minute * MINUTE_MS);
  const [month, day, hours, minutes] = [date.getMonth() + 1, date.getDate(), date.getHours(), date.getMinutes()].map(
    (part) => String(part).padStart(2, '0'),
  );
  return `${month}-${day} ${hours}:${minutes}`;
}

export function tellMemory(memory: Memory, words: Words): string {
  if (memory.kind === 'task') return words.task(memory.count);
  if (memory.kind === 'level') return words.level(memory.level);
  return memory.kind === 'title' ? words.title(words.titles[memory.title]) : words.failure;
}

/** A title, a line feed and a body, with the latest memory first. */
export function growthText({ level, experience, tallies, titles, memories }: Ledger, language: Language): string {
  const words = GROWTH_WORDS[language];
  const [from, to] = [experienceFor(level), experienceFor(level + 1)];
  const filled = Math.min(Math.max(Math.floor((BAR_CELLS * (experience - from)) / (to - from)), 0), BAR_CELLS);
  const earned = Array.from(titles, (title) => words.titles[title]);
  return [
    [words.level(level), ...earned.slice(-1)].join(' · '),
    `${'■'.repeat(filled).padEnd(BAR_CELLS, '□')} ${words.experience(experience, to)}`,
    words.tallies(tallies.tasks, tallies.sessions, Math.floor(tallies.companyMinutes / 60)),
    ...(earned.length > 1 ? [earned.join(' · ')] : []),
    ...Array.from(memories, (memory) => `${localTime(memory.minute)}  ${tellMemory(memory, words)}`).reverse(),
  ].join('\n');
}
