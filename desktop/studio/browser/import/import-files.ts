// Imports a batch of files, and starts the first of each kind.
import { THE_PET } from '../../../../shared/motion/scene.ts';
import { MAX_ENTRIES } from '../../../features/characters/limits.ts';
import { nameOf, sortOutPacks } from '../../../features/characters/source/layout.ts';
import type { Imported, ImportKind, ImportOptions } from '../../protocol/import.ts';
import { MEDIA_KINDS, type MediaKind } from '../../protocol/media.ts';
import { say } from '../core/words.ts';
import { playMusic } from '../music/player.ts';
import { playCamera } from '../state/camera.ts';
import { takePose } from '../state/poses.ts';
import { editScene, selectedIn } from '../state/scene.ts';
import { confirmLoss } from '../widgets/confirm.tsx';
import { withProgress } from '../widgets/progress.tsx';
import { showError } from '../widgets/toasts.tsx';
import { chosenFiles, droppedFiles, type PageFile } from './given-files.ts';
import { lastImport, report } from './report.ts';
import { mayBeOfUse, upload } from './upload.ts';
import { WORDS } from './words.ts';

const STARTS = { music: playMusic, camera: playCamera, pose: takePose };

/** What was sent together, and what came of it. */
interface Sent {
  files: PageFile[];
  outcomes: Imported[];
}

async function uploadEach(uploads: PageFile[][], options: ImportOptions): Promise<Sent[]> {
  const sent: Sent[] = [];
  for (const files of uploads) {
    const count = uploads.length > 1 ? ` (${sent.length + 1}/${uploads.length})` : '';
    const label = say(WORDS.importing)(files[0].path, count);
    sent.push({ files, outcomes: await withProgress(label, upload(files, options)) });
  }
  return sent;
}

async function start(all: Imported[]): Promise<void> {
  const dance = all.find((each) => each.outcome === 'motion' && each.isLoaded);
  const firstOf = (kind: MediaKind) =>
    all.flatMap((each) => (each.outcome === 'shelved' && each.item.kind === kind ? each.item : []))[0];
  const view = dance && (await editScene({ do: 'watch' }));
  if (view && dance.outcome === 'motion') {
    // Music and cameras keep time with the pet, so it dances too.
    const dancers = new Set([...(firstOf('music') || firstOf('camera') ? [THE_PET] : []), selectedIn(view)]);
    for (const character of dancers) await editScene({ do: 'use', motion: dance.motion, character });
  }
  // A held pose would hide the dance that it came with.
  for (const kind of MEDIA_KINDS.filter((each) => firstOf(each) && (each !== 'pose' || !dance)))
    await STARTS[kind](firstOf(kind)).catch(showError);
}

function offerToReplace(sent: Sent[]): void {
  const isInstalled = ({ outcome }: Imported): boolean => outcome === 'installed';
  const waiting = sent.filter(({ outcomes }) => outcomes.some(isInstalled));
  const ids = new Set(waiting.flatMap(({ outcomes }) => outcomes.filter(isInstalled).map(({ name }) => name)));
  if (ids.size === 0) return;

  async function replace(): Promise<void> {
    const packs = waiting.map(({ files }) => files);
    const again = await uploadEach(packs, { only: 'character', replace: true });
    const replaced = again.flatMap(({ outcomes }) => outcomes).filter(({ outcome }) => outcome !== 'skipped');
    // What failed beside the installed character has failed again.
    const isRepeated = (each: Imported): boolean =>
      replaced.some(({ name, outcome }) => name === each.name && outcome === each.outcome);
    const earlier = lastImport.value.filter((each) => !isInstalled(each) && !isRepeated(each));
    report(replaced);
    lastImport.set([...replaced, ...earlier]);
  }

  const title = say(WORDS.replaceNamed)([...ids].join(', '));
  confirmLoss({ title, detail: say(WORDS.replacement), yes: say(WORDS.replace), onYes: replace });
}

async function importBatch(files: PageFile[], only?: ImportKind): Promise<void> {
  if (files.length > MAX_ENTRIES) return showError(say(WORDS.tooMany));
  const { packs: uploads, others } = only ? { packs: [], others: files } : await sortOutPacks(files);
  const skipped: Imported[] = [];
  for (const file of others) {
    if (only || (await mayBeOfUse(file))) uploads.push([file]);
    else skipped.push({ name: nameOf(file.path), outcome: 'skipped' });
  }
  if (uploads.length === 0) {
    const name = [...new Set(files.map(({ path }) => path.split('/')[0]))].join(', ');
    return report([{ name, outcome: 'refused', reason: name === files[0]?.path ? 'unknown' : 'nothingUseful' }]);
  }
  const sent = await uploadEach(uploads, { only });
  const all = [...sent.flatMap(({ outcomes }) => outcomes), ...skipped];
  if (only !== 'dance') await start(all);
  report(all);
  offerToReplace(sent);
}

/** With `only`, as a tool has it, a file of another kind is refused. */
export function importChosen(files: File[], only?: ImportKind): void {
  importBatch(chosenFiles(files), only).catch(showError);
}

export function importDropped(transfer: DataTransfer): void {
  withProgress(say(WORDS.reading), droppedFiles(transfer)).then(importBatch).catch(showError);
}
