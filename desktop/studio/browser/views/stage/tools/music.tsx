import type { JSX } from 'preact';
import { MUSIC_ENDINGS } from '../../../../protocol/import.ts';
import { useStore } from '../../../core/store.ts';
import { say } from '../../../core/words.ts';
import { hasEnded, playingMusic, playMusic, stopMusic, volume } from '../../../music/player.ts';
import { LabelledSlider } from '../../../widgets/controls.tsx';
import type { ListedMenuPage } from '../common/menu-page.ts';
import { MediaList } from './controls.tsx';
import { WORDS } from './words.ts';

function Music(): JSX.Element {
  const playing = useStore(playingMusic);
  const beat = playing?.beat ? say(WORDS.beat)(Math.round(playing.beat.bpm)) : say(WORDS.noBeat);
  const note = useStore(hasEnded) ? say(WORDS.ended) : beat;
  return (
    <>
      <small>{say(WORDS.musicHint)}</small>
      <div class="stack tool">
        <LabelledSlider
          label={say(WORDS.volume)}
          min={0}
          max={100}
          step={5}
          value={useStore(volume)}
          format={(percent) => `${percent}%`}
          onChange={(percent) => volume.set(percent)}
        />
      </div>
      <MediaList
        kind="music"
        words={{ title: WORDS.tracks, empty: WORDS.noTracks, add: WORDS.addMusic }}
        accept={MUSIC_ENDINGS.join()}
        playing={playing && { item: playing.item, note, stop: stopMusic }}
        onChoose={playMusic}
      />
    </>
  );
}

export const musicPage: ListedMenuPage = { title: WORDS.music, icon: 'music', Content: Music };
