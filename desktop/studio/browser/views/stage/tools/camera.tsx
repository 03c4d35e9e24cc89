import type { JSX } from 'preact';
import { useStore } from '../../../core/store.ts';
import { say } from '../../../core/words.ts';
import { orbit, PITCHES, playCamera, playingCamera, resetOrbit, setOrbit, ZOOMS } from '../../../state/camera.ts';
import { Button, LabelledSlider } from '../../../widgets/controls.tsx';
import type { ListedMenuPage } from '../common/menu-page.ts';
import { MediaList } from './controls.tsx';
import { WORDS } from './words.ts';

const inDegrees = (degrees: number): string => `${Math.round(degrees)}°`;

function CameraTool(): JSX.Element {
  const { yaw, pitch, zoom } = useStore(orbit);
  const playing = useStore(playingCamera);
  return (
    <>
      <div class="stack tool">
        <LabelledSlider
          label={say(WORDS.yaw)}
          min={-180}
          max={180}
          step={5}
          value={yaw}
          format={inDegrees}
          onChange={(yaw) => setOrbit({ yaw })}
        />
        <LabelledSlider
          label={say(WORDS.pitch)}
          {...PITCHES}
          value={pitch}
          format={inDegrees}
          onChange={(pitch) => setOrbit({ pitch })}
        />
        <LabelledSlider
          label={say(WORDS.zoom)}
          {...ZOOMS}
          step={0.05}
          value={zoom}
          format={(times) => `${times.toFixed(2)}×`}
          onChange={(zoom) => setOrbit({ zoom })}
        />
        <Button look="quiet" icon="follow" onClick={resetOrbit}>
          {say(WORDS.reset)}
        </Button>
      </div>
      <MediaList
        kind="camera"
        words={{ title: WORDS.cameras, empty: WORDS.noCameras, add: WORDS.addCamera }}
        accept=".vmd"
        playing={playing && { item: playing.item, stop: () => playingCamera.set(undefined) }}
        onChoose={playCamera}
      />
    </>
  );
}

export const cameraPage: ListedMenuPage = { title: WORDS.camera, icon: 'camera', Content: CameraTool };
