// Makes a failing program smaller for as long as it still fails.
import { type Code, type Edits, edited, type Part, textOf } from './code.ts';

type Edit = [piece: Code, other: Part];

const EDITS_AT_ONCE = 40;

function piecesOf(given: Part, edits: Edits): Code[] {
  const part = edited(given, edits);
  return typeof part === 'object' ? [part, ...part.parts.flatMap((each) => piecesOf(each, edits))] : [];
}

/** Those that save the most come first. */
function editsOf(program: Code, edits: Edits): Edit[] {
  const sizeOf = (part: Part): number => textOf(part, edits).length;
  const all = [...new Set(piecesOf(program, edits))].flatMap((piece) => {
    const { role, simplest } = piece;
    if (role === undefined) return [];
    const inner = piecesOf(piece, edits).filter((each) => each.role === role);
    const others: Part[] = simplest === undefined ? inner : [simplest, ...inner];
    return others.map((other) => ({ edit: [piece, other] as Edit, saved: sizeOf(piece) - sizeOf(other) }));
  });
  // Whole statements go before any is looked into.
  const rankOf = ({ edit, saved }: (typeof all)[number]): number => saved + (edit[1] === '' ? 1e6 : 0);
  return all
    .filter(({ saved }) => saved > 0)
    .sort((a, b) => rankOf(b) - rankOf(a))
    .map(({ edit }) => edit);
}

/** `stillFail` is asked about many programs at once, because that costs little more than asking about one. */
export function shrunk(program: Code, stillFail: (programs: string[]) => boolean[]): string {
  let edits: Edits = new Map();
  const textWith = (more: Edit[]): string => textOf(program, new Map([...edits, ...more.toReversed()]));
  const tried = new Map<Code, Set<Part>>();
  for (let hasShrunk = false; ; ) {
    const next = editsOf(program, edits)
      .filter(([piece, other]) => !tried.get(piece)?.has(other))
      .slice(0, EDITS_AT_ONCE);
    if (next.length === 0 && !hasShrunk) return textWith([]);
    if (next.length === 0) {
      // What was needed before may not be any longer.
      tried.clear();
      hasShrunk = false;
      continue;
    }
    const fails = stillFail(next.map((edit) => textWith([edit])));
    for (const [piece, other] of next.filter((_, index) => !fails[index]))
      tried.set(piece, new Set(tried.get(piece)).add(other));
    const good = next.filter((_, index) => fails[index]);
    if (good.length === 0) continue;
    // Each is good alone, and most are good together.
    const together = good.length === 1 ? [] : stillFail(good.map((_, index) => textWith(good.slice(0, index + 1))));
    edits = new Map([...edits, ...good.slice(0, Math.max(together.lastIndexOf(true), 0) + 1).toReversed()]);
    hasShrunk = true;
  }
}
