// Says what has become of imported files.
import { MotionFileError } from '../../../features/motions/vmd/error.ts';
import type { Imported, ImportReason } from '../../protocol/import.ts';
import { explain } from '../core/refusals.ts';
import { Store } from '../core/store.ts';
import { say } from '../core/words.ts';
import { showError, showInfo } from '../widgets/toasts.tsx';
import { EXTRA_WORDS, REASON_WORDS, WORDS } from './words.ts';

/** The Import page names the rest. Faults are all told. */
const MOST_TOLD = 4;

export const lastImport = new Store<Imported[]>([]);

export const isFault = ({ outcome }: Imported): boolean => outcome === 'refused' || outcome === 'failed';

const isOwnReason = (reason: ImportReason): reason is keyof typeof REASON_WORDS => reason in REASON_WORDS;

function withLeftOut(text: string, parts: string[], joint = ', '): string {
  return parts.length > 0 ? say(WORDS.leftOut)(text, parts.join(joint)) : text;
}

export function describe(imported: Imported): string {
  switch (imported.outcome) {
    case 'motion':
      return withLeftOut(
        say(imported.isLoaded ? WORDS.motion : WORDS.notLoaded),
        imported.extras.map((extra) => say(EXTRA_WORDS[extra])),
      );
    case 'shelved':
      return withLeftOut(say(WORDS[imported.item.kind]), imported.leftOut);
    case 'character':
      return withLeftOut(say(WORDS.character), imported.leftOut.map(say), '; ');
    case 'refused': {
      const { reason } = imported;
      return isOwnReason(reason) ? say(REASON_WORDS[reason]) : explain(new MotionFileError(reason));
    }
    case 'failed':
      return say(imported.phrase);
    default:
      return say(WORDS[imported.outcome]);
  }
}

function messageOf(imported: Imported, joint = '\n'): string {
  const text = describe(imported);
  const heading = imported.outcome === 'character' ? say(WORDS.movedIn)(imported.name) : imported.name;
  // A folder with no files in it has no name here.
  const needsHeading = heading !== '' && !(imported.outcome === 'failed' && text.includes(heading));
  return needsHeading ? heading + joint + text : text;
}

export function report(all: Imported[]): void {
  lastImport.set(all);
  const skipped = all.filter(({ outcome }) => outcome === 'skipped').map(({ name }) => name);
  const added = all.filter(({ outcome }) => ['motion', 'shelved', 'character'].includes(outcome));
  const isNotable = (each: Imported, index: number): boolean =>
    index < MOST_TOLD || (each.outcome === 'motion' && !each.isLoaded);
  const told = added.filter(isNotable);
  // In one message, which leaves the stage in sight.
  const lines = told.map((each) => messageOf(each, added.length > 1 ? ' — ' : '\n'));
  if (added.length > told.length) lines.push(say(WORDS.moreAdded)(added.length - told.length));
  if (skipped.length > 0)
    lines.push(
      say(WORDS.skippedNamed)(skipped.slice(0, MOST_TOLD).join(', '), Math.max(skipped.length - MOST_TOLD, 0)),
    );
  if (lines.length > 0) showInfo(lines.join('\n'));
  for (const each of all.filter(isFault)) showError(messageOf(each));
}
