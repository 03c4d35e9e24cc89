import type { JSX } from 'preact';
import { useNews } from '../shell/news.ts';
import type { View } from '../shell/view.ts';
import { say } from '../shell/words.ts';
import { SETTINGS } from './protocol.ts';
import { COLUMNS } from './sections.ts';
import { WORDS } from './words.ts';
import './style.css';

function Settings(): JSX.Element | null {
  const news = useNews(SETTINGS);
  if (!news) return null;
  return (
    <>
      {news.faults.map((fault) => (
        <p key={fault.en} class="lost" role="alert">
          {say(fault)}
        </p>
      ))}
      <div class="sections">
        {COLUMNS.map((sections, column) => (
          <div key={column} class="stack">
            {sections.map((Section, index) => (
              <Section key={index} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

export const settingsView: View = {
  id: 'settings',
  title: WORDS.title,
  lead: WORDS.lead,
  icon: 'sliders',
  Content: Settings,
};
