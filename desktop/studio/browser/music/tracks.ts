// Opens the media store's music in this browser.
import type { MediaItem } from '../../protocol/media.ts';
import { contentOf } from '../client/media.ts';
import { BEAT_SAMPLE_RATE, type Beat, findBeat } from './find-beat.ts';

/** A browser unpacks a track whole to find its beat, at over 20 MB a minute. */
const LONGEST_WITH_BEAT_S = 15 * 60;

interface Track {
  file: Blob;
  beat?: Beat;
}

/** By id. */
const beats = new Map<string, Beat | undefined>();

/** From its header. Rejects if the browser cannot play the file. */
function secondsOf(file: Blob): Promise<number> {
  const probe = new Audio(URL.createObjectURL(file));
  return new Promise<number>((resolve, reject) => {
    probe.onloadedmetadata = () => resolve(probe.duration);
    probe.onerror = reject;
  }).finally(() => URL.revokeObjectURL(probe.src));
}

async function beatOf(file: Blob): Promise<Beat | undefined> {
  // A recording that does not say how long it is gets the benefit of the doubt.
  const seconds = await secondsOf(file);
  if (Number.isFinite(seconds) && seconds > LONGEST_WITH_BEAT_S) return undefined;
  const sound = await new OfflineAudioContext(1, 1, BEAT_SAMPLE_RATE).decodeAudioData(await file.arrayBuffer());
  const [left, right] = [0, Math.min(sound.numberOfChannels - 1, 1)].map((channel) => sound.getChannelData(channel));
  return findBeat(left.map((sample, at) => (sample + right[at]) / 2));
}

/** Nothing if the browser cannot play it. */
export async function openTrack(item: MediaItem): Promise<Track | undefined> {
  const file = await (await contentOf(item)).blob();
  try {
    if (!beats.has(item.id)) beats.set(item.id, await beatOf(file));
    return { file, beat: beats.get(item.id) };
  } catch {
    return undefined;
  }
}
