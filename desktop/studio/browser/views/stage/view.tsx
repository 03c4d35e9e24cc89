import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { THE_PET } from '../../../shared/motion/scene.ts';
import { CHARACTERS } from '../characters/protocol.ts';
import { useNews } from '../shell/news.ts';
import { useStore } from '../shell/store.ts';
import type { View } from '../shell/view.ts';
import { Stage } from '../stage/stage.tsx';
import { Cast } from './cast.tsx';
import { CharacterPanel } from './character-panel.tsx';
import { MotionMenu } from './menu.tsx';
import { SCENE } from './protocol.ts';
import { ignoreSecondClick } from './rows.tsx';
import { castOf, selectedIn, selectedKey } from './scene.ts';
import { WORDS } from './words.ts';
import './style.css';

function Scene(): JSX.Element | null {
  const view = useNews(SCENE);
  const listed = useNews(CHARACTERS);
  const key = useStore(selectedKey);
  const hasLeft = view !== undefined && !view.keys.includes(key);
  useLayoutEffect(() => void (hasLeft && selectedKey.set(THE_PET)), [view?.keys.join()]);
  if (!view || !listed) return null;
  const panel = { view, character: selectedIn(view) };
  return (
    <div class="scene" onClickCapture={ignoreSecondClick}>
      <div class="stage-slot">
        <Stage {...panel} listed={listed} />
      </div>
      <div class="company">
        <Cast {...panel} listed={listed} />
        <CharacterPanel {...panel} who={castOf(view, listed)[panel.character]} />
      </div>
      <MotionMenu {...panel} />
    </div>
  );
}

export const motionsView: View = { id: 'stage', title: WORDS.title, lead: WORDS.lead, icon: 'music', Content: Scene };
