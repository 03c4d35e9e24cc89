// Plays the background music, in whichever view is open, and keeps it and the scene in time with each other.
import { USUAL_RATE } from '../../../../shared/motion/playhead.ts';
import { isProcedural, THE_PET } from '../../../../shared/motion/scene.ts';
import { type SceneView, usedBy } from '../../../motions/scene-state.ts';
import { SCENE } from '../../motions/protocol.ts';
import { order, playheadAt } from '../../motions/scene.ts';
import { listen } from '../../shell/news.ts';
import { Store } from '../../shell/store.ts';
import { tell } from '../../shell/toasts.tsx';
import { say } from '../../shell/words.ts';
import { RENEW_MS, type ShelfItem } from '../protocol.ts';
import { contentOf } from '../shelved.ts';
import { WORDS } from '../words.ts';
import { BEAT_SAMPLE_RATE, type Beat, findBeat } from './find-beat.ts';

const FOLLOW_EVERY_MS = 100;
/** Further out than this, the music jumps. Nearer, it catches up by a change of rate too small to hear. */
const MOST_DRIFT_S = 0.15;
const CATCH_UP_S = 3;

export const playingMusic = new Store<{ item: ShelfItem; beat?: Beat; end(): void } | undefined>(undefined);
export const volume = new Store(80);

const audio = document.body.appendChild(Object.assign(new Audio(), { volume: volume.value / 100 }));
volume.watch((percent) => {
  audio.volume = percent / 100;
});

/** One channel, at the rate for finding a beat. Throws if the browser cannot play the file. */
export async function samplesOf(file: Blob): Promise<Float32Array> {
  const sound = await new OfflineAudioContext(1, 1, BEAT_SAMPLE_RATE).decodeAudioData(await file.arrayBuffer());
  const [left, right] = [0, Math.min(sound.numberOfChannels - 1, 1)].map((channel) => sound.getChannelData(channel));
  return left.map((sample, at) => (sample + right[at]) / 2);
}

function setSounding(isSounding: boolean): void {
  if (!isSounding) audio.pause();
  if (!isSounding || !audio.paused) return;
  audio.play().catch(({ name }: Error) => {
    // A browser lets no page make a sound before its first click, and a drop is none.
    if (name !== 'NotAllowedError') return;
    stopMusic();
    tell(say(WORDS.needsClick));
  });
}

/** Under a file motion of the pet's, the music is where that motion is. Otherwise it runs free. */
function follow(view: SceneView | undefined): void {
  if (!view) return;
  audio.loop = isProcedural(usedBy(view.scene, THE_PET));
  const { atMs, rate, isPaused } = playheadAt(view, THE_PET, Date.now());
  if (audio.loop) {
    audio.playbackRate = 1;
    setSounding(true);
    return;
  }
  const isWithin = atMs / 1000 < audio.duration - MOST_DRIFT_S;
  const behindS = atMs / 1000 - audio.currentTime;
  const jumps = Math.abs(behindS) > MOST_DRIFT_S;
  if (isWithin && jumps && !audio.seeking) audio.currentTime = atMs / 1000;
  audio.playbackRate = (rate / USUAL_RATE) * (jumps ? 1 : 1 + Math.round((100 * behindS) / CATCH_UP_S) / 100);
  setSounding(isWithin && !isPaused);
}

function tellScene(beat: Beat | undefined): void {
  if (audio.paused) return;
  const beats = beat && ((audio.currentTime * 1000 - beat.firstMs) * beat.bpm) / 60_000;
  order(
    beat && beats !== undefined
      ? { do: 'music', beat: { bpm: beat.bpm * audio.playbackRate, beats } }
      : { do: 'watch' },
  );
}

export function stopMusic(): void {
  playingMusic.value?.end();
  playingMusic.set(undefined);
}

export async function playMusic(item: ShelfItem): Promise<void> {
  const file = await (await contentOf(item)).blob();
  const samples = await samplesOf(file).catch(() => {
    throw new Error(`${item.name}\n${say(WORDS.unplayable)}`);
  });
  const beat = findBeat(samples);
  stopMusic();
  audio.src = URL.createObjectURL(file);
  audio.onplaying = () => tellScene(beat);

  let view: SceneView | undefined;
  const stopListening = listen(SCENE, (news) => {
    view = news;
  });
  const timers = [setInterval(() => follow(view), FOLLOW_EVERY_MS), setInterval(() => tellScene(beat), RENEW_MS)];
  function end(): void {
    stopListening();
    for (const timer of timers) clearInterval(timer);
    audio.pause();
    URL.revokeObjectURL(audio.src);
    order({ do: 'music' });
  }
  playingMusic.set({ item, beat, end });
}
