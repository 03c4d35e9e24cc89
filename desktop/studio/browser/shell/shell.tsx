import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LANGUAGE, SET_LANGUAGE } from '../../protocol/common.ts';
import { send } from '../client/calls.ts';
import { isDisconnected, useTopic } from '../client/feed.ts';
import { Store, useStore } from '../core/store.ts';
import { LOCALES, language, say, type Words } from '../core/words.ts';
import { DropAnywhere } from '../import/drop-anywhere.tsx';
import { hasPlatform, type View } from '../views/view.ts';
import { Confirmation } from '../widgets/confirm.tsx';
import { Segments } from '../widgets/controls.tsx';
import { Icon } from '../widgets/icons.tsx';
import { Toasts } from '../widgets/toasts.tsx';
import { SidebarPet } from './sidebar-pet.tsx';
import { VIEWS } from './views.ts';
import './shell.css';

const WORDS = {
  views: { en: 'Views', zh: '视图' },
  language: { en: 'Language', zh: '语言' },
  lost: {
    en: 'Twinpet has stopped. Start it again, and open the studio anew.',
    zh: 'Twinpet 已停止。请重新启动，再重新打开工作室。',
  },
} satisfies Words;

const LANGUAGE_OPTIONS = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '中文' },
] as const;

const hash = new Store(location.hash);
const focusView = (): void => document.querySelector('main')?.focus();
addEventListener('hashchange', () => {
  focusView();
  hash.set(location.hash);
});

function useOpenView(views: View[]): View {
  const id = useStore(hash).slice(1) || (hasPlatform('simulator') ? 'cardputer' : '');
  return views.find((view) => view.id === id) ?? views[0];
}

function useLanguage(): void {
  const told = useTopic(LANGUAGE);
  const spoken = useStore(language);
  useLayoutEffect(() => told && language.set(told), [told]);
  useLayoutEffect(() => {
    document.documentElement.lang = LOCALES[spoken];
  }, [spoken]);
}

export function Shell(): JSX.Element {
  useLanguage();
  const views = VIEWS.filter(({ worksWithoutPet }) => worksWithoutPet || hasPlatform('desktop'));
  const open = useOpenView(views);
  const lost = useStore(isDisconnected);
  return (
    <>
      <aside class="sidebar">
        <b class="wordmark">Twinpet</b>
        <nav aria-label={say(WORDS.views)}>
          {views.map(({ id, title, icon, Badge }) => (
            <a key={id} href={`#${id}`} title={say(title)} aria-current={id === open.id && 'page'} onClick={focusView}>
              <Icon icon={icon} />
              <span>{say(title)}</span>
              {Badge && <Badge />}
            </a>
          ))}
        </nav>
        {hasPlatform('desktop') && !lost && <SidebarPet />}
        <Segments
          label={say(WORDS.language)}
          value={language.value}
          options={LANGUAGE_OPTIONS}
          onChange={(chosen) => send(SET_LANGUAGE, { language: chosen })}
        />
      </aside>
      <main tabIndex={-1} class={`${open.id}-view`}>
        {lost && (
          <p class="lost" role="alert">
            {say(WORDS.lost)}
          </p>
        )}
        <header>
          <h1>{say(open.title)}</h1>
          {open.subtitle && <p>{say(open.subtitle)}</p>}
        </header>
        <open.Content key={open.id} />
      </main>
      {hasPlatform('desktop') && <DropAnywhere />}
      <Toasts />
      <Confirmation />
    </>
  );
}
