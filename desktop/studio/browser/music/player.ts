// Plays the background music, in whichever view is open, and keeps it and the scene in time with each other.

import { USUAL_RATE } from '../../../../shared/motion/playhead.ts';
import { isProcedural, THE_PET } from '../../../../shared/motion/scene.ts';
import { type SceneView, usedBy } from '../../../features/motions/scene-state.ts';
import type { MediaItem } from '../../protocol/media.ts';
import { RENEW_MS, SCENE } from '../../protocol/scene.ts';
import { listen } from '../client/feed.ts';
import { Store } from '../core/store.ts';
import { say } from '../core/words.ts';
import { editScene } from '../state/scene.ts';
import { withProgress } from '../widgets/progress.tsx';
import { showInfo } from '../widgets/toasts.tsx';
import type { Beat } from './find-beat.ts';
import { TrackClock } from './track-clock.ts';
import { openTrack } from './tracks.ts';
import { MUSIC_WORDS } from './words.ts';

const FOLLOW_EVERY_MS = 100;
/** Further out than this, the music jumps. Nearer, it catches up by a change of rate too small to hear. */
const MOST_DRIFT_S = 0.15;
const CATCH_UP_S = 3;

export const playingMusic = new Store<{ item: MediaItem; beat?: Beat; end(): void } | undefined>(undefined);
/** The track is over, and waits for the pet's motion to begin again. */
export const hasEnded = new Store(false);
export const volume = new Store(80);

const audio = document.body.appendChild(Object.assign(new Audio(), { volume: volume.value / 100 }));
volume.watch((percent) => {
  audio.volume = percent / 100;
});

function setSounding(isSounding: boolean): void {
  if (!isSounding) audio.pause();
  if (!isSounding || !audio.paused) return;
  audio.play().catch(({ name }: Error) => {
    // A browser lets no page make a sound before its first click, and a drop is none.
    if (name !== 'NotAllowedError') return;
    stopMusic();
    showInfo(say(MUSIC_WORDS.needsClick));
  });
}

/** Under a file motion of the pet's, the music keeps time with that motion. Otherwise it runs free. */
function follow(view: SceneView | undefined, clock: TrackClock): void {
  if (!view || Number.isNaN(audio.duration)) return;
  audio.loop = isProcedural(usedBy(view.scene, THE_PET));
  const endS = audio.duration - MOST_DRIFT_S;
  const placeS = clock.placeAt(Date.now(), endS * 1000) / 1000;
  hasEnded.set(!audio.loop && placeS >= endS);
  if (audio.loop) {
    audio.playbackRate = 1;
    setSounding(true);
    return;
  }
  const { rate, isPaused } = view.playheads[THE_PET];
  const behindS = placeS - audio.currentTime;
  const jumps = Math.abs(behindS) > MOST_DRIFT_S;
  if (!hasEnded.value && jumps && !audio.seeking) audio.currentTime = placeS;
  audio.playbackRate = (rate / USUAL_RATE) * (jumps ? 1 : 1 + Math.round((100 * behindS) / CATCH_UP_S) / 100);
  setSounding(!hasEnded.value && !isPaused);
}

function sendBeat(beat: Beat | undefined): void {
  if (audio.paused) return;
  if (!beat) return void editScene({ do: 'watch' });
  const beats = ((audio.currentTime * 1000 - beat.firstMs) * beat.bpm) / 60_000;
  editScene({ do: 'music', beat: { bpm: beat.bpm * audio.playbackRate, beats } });
}

export function stopMusic(): void {
  playingMusic.value?.end();
  playingMusic.set(undefined);
}

let lastChosen: MediaItem | undefined;

export async function playMusic(item: MediaItem): Promise<void> {
  lastChosen = item;
  const track = await withProgress(say(MUSIC_WORDS.opening)(item.name), openTrack(item));
  if (!track) throw new Error(`${item.name}\n${say(MUSIC_WORDS.unplayable)}`);
  if (lastChosen !== item) return;
  const { file, beat } = track;
  stopMusic();
  audio.src = URL.createObjectURL(file);
  audio.onplaying = () => sendBeat(beat);

  const clock = new TrackClock();
  let view: SceneView | undefined;
  const stopListening = listen(SCENE, (latest) => {
    view = latest;
    clock.see({ ...latest.playheads[THE_PET], motion: usedBy(latest.scene, THE_PET), atEpochMs: latest.atEpochMs });
  });
  const timers = [setInterval(() => follow(view, clock), FOLLOW_EVERY_MS), setInterval(() => sendBeat(beat), RENEW_MS)];
  function end(): void {
    stopListening();
    for (const timer of timers) clearInterval(timer);
    audio.pause();
    hasEnded.set(false);
    URL.revokeObjectURL(audio.src);
    editScene({ do: 'music' });
  }
  playingMusic.set({ item, beat, end });
}
