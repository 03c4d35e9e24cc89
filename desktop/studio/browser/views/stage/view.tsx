import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { THE_PET } from '../../../../../shared/motion/scene.ts';
import { CHARACTERS } from '../../../protocol/characters.ts';
import { SCENE } from '../../../protocol/scene.ts';
import { useTopic } from '../../client/feed.ts';
import { useStore } from '../../core/store.ts';
import { charactersIn, selectedIn, selectedKey } from '../../state/scene.ts';
import { ignoreSecondClick } from '../../widgets/controls.tsx';
import type { View } from '../view.ts';
import { Stage } from './canvas/stage.tsx';
import { CharacterPanel } from './character-panel.tsx';
import { CharacterPicker } from './character-picker.tsx';
import { MotionMenu } from './menu.tsx';
import './style.css';

function Scene(): JSX.Element | null {
  const view = useTopic(SCENE);
  const listed = useTopic(CHARACTERS);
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
      <div class="stack under-stage">
        <CharacterPicker {...panel} listed={listed} />
        <CharacterPanel {...panel} who={charactersIn(view, listed)[panel.character]} />
      </div>
      <MotionMenu {...panel} />
    </div>
  );
}

export const stageView: View = {
  id: 'stage',
  title: { en: 'Stage', zh: '舞台' },
  subtitle: { en: 'What your pet does when it has nothing to do.', zh: '宠物闲下来的时候做些什么。' },
  icon: 'music',
  Content: Scene,
};
