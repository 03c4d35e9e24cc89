// The motion menu, the character panel, and the strips about dances.
import { addToChecksum, EMPTY_CHECKSUM } from '../../../../shared/protocol/checksum.ts';
import { danceVmd } from '../../../dev/testing/vmd.ts';
import { walk } from '../../../dev/testing/walk.ts';
import { bakeVmd } from '../../../features/motions/vmd/bake.ts';

const { dance } = bakeVmd(danceVmd(4));
const checksum = addToChecksum(EMPTY_CHECKSUM, dance);
const [NONE, IDLE, AUTODANCE] = [0, 1, 2];
const [JIG, HORNPIPE, YANGGE, WALTZ, NAMELESS] = [101, 102, 103, 104, 105];
const NAMES = { [JIG]: 'Jig', [HORNPIPE]: 'The long hornpipe of the north', [YANGGE]: '秧歌', [WALTZ]: 'Waltz' };

const hexOf = (motions) => Buffer.from(Uint32Array.from(motions).buffer).toString('hex');

/** Every file is the same dance, but for those that `dances` gives another. */
function tellScene(device, { loaded, unloaded = [], dances = {}, ...choices }) {
  const scene = { loaded: hexOf([NONE, ...loaded]), unloaded: hexOf(unloaded) };
  device.tell('scene', { ...scene, default: NONE, chosen: -1, pinned: false, ...choices });
  for (const motion of [...loaded, ...unloaded].filter((each) => each in NAMES))
    device.tell('motion', { motion, name: NAMES[motion], dance: dances[motion] ?? checksum, lengthMs: 4000 });
  return device.run(100);
}

const linked = (device) => device.paired().start().link();
const announce = (device, bytes = dance.length) => device.tell('dance', { dance: checksum, from: 0, bytes });
const perform = (device) => device.tell('cue', { occupied: true, watched: false, performMs: 60_000 });

walk('motions', {
  alone(device) {
    device.start().press('o').see('menu').press('down').see('not loaded').press('up', 'up').see('round to the end');
    device.press('enter').see('loaded').press('up', 'up', 'up', 'enter', 'enter').see('default');
    device.press('right').see('character').press('left').see('menu again').press('u').see('unloaded');
    device.press('c').see('by its key').press('c').see('closed').press('o', 'o').see('menu closed');
  },
  files(device) {
    tellScene(linked(device), { loaded: [IDLE, AUTODANCE, JIG, HORNPIPE, YANGGE], unloaded: [WALTZ] });
    announce(device).tellPieces('steps', dance).press('o').see('menu');
    for (let row = 1; row <= 8; row++) device.press('down').see(`down ${row}`, 100);
    device.press('esc', 'c').see('character').repeat(3, 'up').press('enter').see('used').see('dancing', 2000);
    device.press('p').see('pinned').press('left', 'enter').see('three pills').press('right', 'p').see('unpinned');
    device.press('down', 'enter').see('pills under').press('p').see('long name pinned').press('f').see('follows');
    device.press('left').repeat(3, 'up').press('enter').see('loaded from the library');
    device.press('u').see('unloaded').press('esc').see('closed');
  },
  procedural(device) {
    tellScene(linked(device), { loaded: [AUTODANCE] })
      .press('c', 'down', 'enter')
      .see('begun')
      .see('half', 8000);
    device.press('esc').see('on the beach');
  },
  lacking(device) {
    tellScene(linked(device), { loaded: [JIG, WALTZ, NAMELESS], dances: { [WALTZ]: 7 }, chosen: JIG });
    perform(device).see('stand-in').press('o').see('awaited');
    announce(device).tellPieces('steps', dance.subarray(0, 1024)).see('receiving').press('esc').see('arrival strip');
    device.tellPieces('steps', dance.subarray(1024)).see('performing');
    device.tell('dance', { dance: 7, from: 0, bytes: 0 }).press('o', 'down').see('not stored');
    device.unlink().press('down').see('needs the desktop');
  },
  'no room'(device) {
    tellScene(linked(device.given({ flash: undefined })), { loaded: [JIG], chosen: JIG });
    perform(device).see('strip').press('o').see('menu');
  },
});
