import type { JSX } from 'preact';
import { SETTINGS } from '../../../protocol/settings.ts';
import { useTopic } from '../../client/feed.ts';
import { say } from '../../core/words.ts';
import type { View } from '../view.ts';
import { COLUMNS } from './sections.ts';
import './style.css';

function Settings(): JSX.Element | null {
  const shown = useTopic(SETTINGS);
  if (!shown) return null;
  return (
    <>
      {shown.faults.map((fault) => (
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
  title: { en: 'Settings', zh: '设置' },
  subtitle: { en: 'They take effect at once, on both bodies.', zh: '修改后立即生效，桌面和设备保持一致。' },
  icon: 'sliders',
  Content: Settings,
};
