// Sends files to the importer, says what became of them, and starts the first of each kind.
import { MEGABYTE } from '../../../characters/limits.ts';
import { MotionFileError } from '../../../motions/vmd/error.ts';
import { MAX_FILE_MB } from '../../../motions/vmd/limits.ts';
import { addChosen } from '../../characters/add-pack.ts';
import { order, selectedCharacter } from '../../motions/scene.ts';
import { ask } from '../../shell/calls.ts';
import { explain } from '../../shell/refusals.ts';
import { Store } from '../../shell/store.ts';
import { complain, tell } from '../../shell/toasts.tsx';
import { say } from '../../shell/words.ts';
import { playCamera } from '../camera/camera.ts';
import { playMusic, samplesOf } from '../music/player.ts';
import { takePose } from '../pose/poses.ts';
import {
  IMPORT,
  type Imported,
  type ImportReason,
  isMusicName,
  MAX_IMPORT_MB,
  MAX_MUSIC_MB,
  SHELF_KINDS,
} from '../protocol.ts';
import { WORDS } from '../words.ts';

const SHELVED = { music: WORDS.asMusic, camera: WORDS.asCamera, pose: WORDS.asPose };
const STARTS = { music: playMusic, camera: playCamera, pose: takePose };

export const lastImport = new Store<Imported[]>([]);

export const isFault = ({ outcome }: Imported): boolean => outcome === 'refused' || outcome === 'failed';

function causeOf(reason: ImportReason): string {
  switch (reason) {
    case 'musicTooLarge':
    case 'zipTooLarge':
    case 'unplayable':
    case 'nothingUseful':
    case 'unknown':
      return say(WORDS[reason]);
    default:
      return explain(new MotionFileError(reason));
  }
}

export function describe(imported: Imported): string {
  switch (imported.outcome) {
    case 'motion':
      return say(imported.isLoaded ? WORDS.motion : WORDS.notLoaded);
    case 'shelved': {
      const { item, leftOut } = imported;
      return say(SHELVED[item.kind]) + (leftOut.length > 0 ? ` (${say(WORDS.leftOut)}: ${leftOut.join(', ')})` : '');
    }
    case 'refused':
      return causeOf(imported.reason);
    case 'failed':
      return imported.fault;
    default:
      return say(WORDS[imported.outcome]);
  }
}

/** What can be told before the file is sent. */
async function faultOf(file: File): Promise<ImportReason | undefined> {
  const megabytes = file.size / MEGABYTE;
  if (/\.zip$/i.test(file.name)) return megabytes > MAX_IMPORT_MB ? 'zipTooLarge' : undefined;
  if (!isMusicName(file.name)) return megabytes > MAX_FILE_MB ? 'tooLarge' : undefined;
  if (megabytes > MAX_MUSIC_MB) return 'musicTooLarge';
  return samplesOf(file).then(
    () => undefined,
    () => 'unplayable',
  );
}

async function importFile(file: File): Promise<Imported[]> {
  const { name } = file;
  const reason = await faultOf(file);
  if (reason) return [{ name, outcome: 'refused', reason }];
  return ask(IMPORT, file).catch(({ message }: Error) => [{ name, outcome: 'failed', fault: message }]);
}

async function start(all: Imported[]): Promise<void> {
  const dance = all.find((each) => each.outcome === 'motion');
  if (dance?.isLoaded) await order({ do: 'use', motion: dance.motion, character: selectedCharacter.value });
  const items = all.flatMap((each) => (each.outcome === 'shelved' ? [each.item] : []));
  // A held pose would hide the dance that it came with.
  for (const kind of SHELF_KINDS.filter((each) => each !== 'pose' || !dance)) {
    const item = items.find((each) => each.kind === kind);
    if (item) await STARTS[kind](item).catch(({ message }: Error) => complain(message));
  }
}

/** A manifest and the pictures beside it are a character. Among other files, a readme or the like is passed over. */
export async function importFiles(files: File[]): Promise<void> {
  const isPack = files.some(({ name }) => /\.json$/i.test(name));
  const packed = files.filter(({ name }) => isPack && /\.(json|png|webp)$/i.test(name));
  if (isPack) await addChosen(packed);
  const all: Imported[] = [];
  for (const file of files.filter((each) => !packed.includes(each))) all.push(...(await importFile(file)));
  const hasAny = isPack || !all.every(isFault);
  const isReadme = (each: Imported): boolean => hasAny && each.outcome === 'refused' && each.reason === 'unknown';
  lastImport.set(all.map((each) => (isReadme(each) ? { name: each.name, outcome: 'skipped' } : each)));
  for (const each of lastImport.value.filter(({ outcome }) => outcome !== 'skipped'))
    (isFault(each) ? complain : tell)(`${each.name}\n${describe(each)}`);
  await start(all);
}
