// What each character of the scene is doing at a moment, from whatever has been fetched so far.
import { OWN_TIME } from '../../../../../../shared/motion/playhead.ts';
import { frameAt, plainLook } from '../../../../../../shared/pet/look.ts';
import { DAY_MS } from '../../../../../../shared/spec/limits.ts';
import type { Character } from '../../../../../base/picture/character.ts';
import { actOf } from '../../../../../features/motions/act-of.ts';
import type { SceneView } from '../../../../../features/motions/scene-state.ts';
import type { ListedCharacter } from '../../../../protocol/characters.ts';
import { artOf } from '../../../art/character-art.ts';
import { addressOf, request } from '../../../client/calls.ts';
import { heldPoses } from '../../../state/poses.ts';
import { charactersIn, entryOf, playheadAt } from '../../../state/scene.ts';
import { showError } from '../../../widgets/toasts.tsx';
import type { Performer } from './paint-performer.ts';

const BLINK_EVERY_MS = 4300;
const BLINK_MS = 140;

/** Gives what has arrived under a key, and fetches it the first time. */
function fetchCache<T>(): (key: string, load: () => Promise<T>) => T | undefined {
  const arrived = new Map<string, T | undefined>();
  return (key, load) => {
    if (!arrived.has(key)) {
      arrived.set(key, undefined);
      load().then((value) => arrived.set(key, value), showError);
    }
    return arrived.get(key);
  };
}

const arts = fetchCache<Character>();
const dances = fetchCache<Uint8Array>();

function danceIn(view: SceneView, motion: number): Uint8Array | undefined {
  const address = addressOf('/motions/dance', { motion: String(motion) });
  return dances(
    `${motion} ${entryOf(view, motion)?.checksum}`,
    async () => new Uint8Array(await (await request(address)).arrayBuffer()),
  );
}

export function performersAt(view: SceneView, listed: ListedCharacter[], nowMs: number): (Performer | undefined)[] {
  return charactersIn(view, listed).map((who, character) => {
    const art = arts(`${who.id} ${who.revision}`, () => artOf(who));
    const act = actOf(view.scene, character, playheadAt(view, character, nowMs), (motion) => danceIn(view, motion));
    // Left to themselves, no two idle alike.
    const ownMs = (nowMs + character * 1700) % DAY_MS;
    const isOwnTime = act.atMs === OWN_TIME;
    const look = plainLook('idle', frameAt(isOwnTime ? ownMs : act.atMs));
    look.blinking = isOwnTime && ownMs % BLINK_EVERY_MS < BLINK_MS;
    return art && { art, look, act, held: heldPoses.value[view.keys[character]] };
  });
}
