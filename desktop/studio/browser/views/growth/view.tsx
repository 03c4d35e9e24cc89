import type { JSX } from 'preact';
import type { Memory } from '../../../../../shared/pet/ledger.ts';
import { experienceFor, TITLE_RULES, TITLES, type Title } from '../../../../../shared/spec/growth.ts';
import { MINUTE_MS } from '../../../../../shared/spec/limits.ts';
import { GROWTH_WORDS, tellMemory } from '../../../../features/growth/growth-text.ts';
import { CHARACTERS } from '../../../protocol/characters.ts';
import { GROWTH, type Growth } from '../../../protocol/growth.ts';
import { Portrait } from '../../art/portrait.tsx';
import { useTopic } from '../../client/feed.ts';
import { LOCALES, say, sayLength } from '../../core/words.ts';
import { Card } from '../../widgets/controls.tsx';
import { Icon, type IconName } from '../../widgets/icons.tsx';
import type { View } from '../view.ts';
import { GOALS, WORDS } from './words.ts';
import './style.css';

const MEMORY_ICONS: Record<Memory['kind'], IconName> = {
  task: 'check',
  failure: 'weather',
  level: 'sprout',
  title: 'star',
};

function Standing({ level, experience, tallies, titles }: Growth): JSX.Element {
  const words = say(GROWTH_WORDS);
  const pet = useTopic(CHARACTERS)?.find(({ isChosen }) => isChosen);
  const [from, to] = [experienceFor(level), experienceFor(level + 1)];
  const latest = titles.at(-1);
  const counts = [
    [WORDS.tasks, tallies.tasks],
    [WORDS.sessions, tallies.sessions],
    [WORDS.together, sayLength(tallies.companyMinutes * MINUTE_MS)],
  ] as const;
  return (
    <section class="card standing">
      <div class="beach">{pet && <Portrait of={pet} state={latest ? 'celebrate' : 'idle'} />}</div>
      <div class="stack">
        <h2>
          {words.level(level)} <span>{latest && words.titles[latest]}</span>
        </h2>
        <label>
          <progress value={experience - from} max={to - from} />
          <small>{words.experience(experience, to)}</small>
        </label>
        <dl>
          {counts.map(([name, count]) => (
            <div key={name.en}>
              <dt>{say(name)}</dt>
              <dd>{count}</dd>
            </div>
          ))}
        </dl>
      </div>
    </section>
  );
}

function Medal({ title, growth }: { title: Title; growth: Growth }): JSX.Element {
  const { tally, reaches } = TITLE_RULES[title];
  const isEarned = growth.titles.includes(title);
  const percent = Math.min(Math.floor((100 * growth.tallies[tally]) / reaches), 100);
  return (
    <li data-earned={isEarned}>
      <span role="img" aria-label={isEarned ? say(WORDS.earned) : `${percent}%`} style={{ '--share': `${percent}%` }}>
        <Icon icon="star" />
      </span>
      <b>{say(GROWTH_WORDS).titles[title]}</b>
      <small>{say(GOALS[tally])(reaches)}</small>
    </li>
  );
}

function Memories({ memories }: Growth): JSX.Element {
  if (memories.length === 0) return <small>{say(WORDS.noMemories)}</small>;
  const when = new Intl.DateTimeFormat(say(LOCALES), {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  return (
    <ol class="memories">
      {memories.toReversed().map((memory, index) => (
        <li key={index}>
          <Icon icon={MEMORY_ICONS[memory.kind]} />
          <span>{tellMemory(memory, say(GROWTH_WORDS))}</span>
          <small>{when.format(memory.minute * MINUTE_MS)}</small>
        </li>
      ))}
    </ol>
  );
}

function Ledger(): JSX.Element | null {
  const growth = useTopic(GROWTH);
  if (!growth) return null;
  return (
    <>
      <Standing {...growth} />
      <Card title={say(WORDS.titles)}>
        <ul class="medals">
          {TITLES.map((title) => (
            <Medal key={title} title={title} growth={growth} />
          ))}
        </ul>
      </Card>
      <Card title={say(WORDS.memories)}>
        <Memories {...growth} />
      </Card>
    </>
  );
}

export const growthView: View = {
  id: 'growth',
  title: { en: 'Growth', zh: '成长' },
  subtitle: {
    en: 'It grows as you work together, and nothing is ever taken away.',
    zh: '它随你们的合作成长，得到的永远不会失去。',
  },
  icon: 'sprout',
  Content: Ledger,
};
