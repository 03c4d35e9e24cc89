import { Node } from 'ts-morph';
import type { Rig } from '../../shared/draw/rig.ts';
import type { State } from '../../shared/spec/states.ts';
import type { Row } from '../../shared/spec/table.ts';
import type { SharedSources } from '../read/project.ts';
import { placeOf, Refusal } from '../refusal.ts';

/** The rows that can win: those up to the first that always holds, less those that never do. */
function liveRows(sources: SharedSources): { rows: Row[]; endsInAlways: boolean } {
  const rows = sources.exported('spec/table', 'TABLE') as Row[];
  const table = sources.fileAt('spec/table').getVariableDeclarationOrThrow('TABLE').getInitializerOrThrow();
  const predicates = table
    .getDescendants()
    .filter(Node.isArrowFunction)
    .map((arrow) => arrow.getBodyText());
  const always = predicates.indexOf('true');
  const canWin = (index: number): boolean => predicates[index] !== 'false' && (always < 0 || index <= always);
  return { rows: rows.filter((_, index) => canWin(index)), endsInAlways: always >= 0 };
}

/** Faults that make a state impossible to reach or to draw. */
export function checkStates(sources: SharedSources): Refusal[] {
  const states = sources.exported('spec/states', 'STATES') as State[];
  const rigs = Object.entries(sources.exported('characters/rigs', 'RIGS') as Record<string, Rig>);
  const list = sources.fileAt('spec/states').getVariableDeclarationOrThrow('STATES');
  const { rows, endsInAlways } = liveRows(sources);

  const refusals = states.flatMap((state) => {
    const place = placeOf(
      list.getFirstDescendant((node) => Node.isStringLiteral(node) && node.getLiteralValue() === state) ?? list,
    );
    const undrawn = rigs.filter(([, rig]) => !rig.clips[state]);
    return [
      ...(rows.some((row) => row.state === state)
        ? []
        : [new Refusal('state', place, `No row of the table can give "${state}"`)]),
      ...undrawn.map(([id]) => new Refusal('art', place, `The ${id} has no art for "${state}"`)),
    ];
  });
  if (endsInAlways) return refusals;
  const table = sources.fileAt('spec/table').getVariableDeclarationOrThrow('TABLE');
  return [
    ...refusals,
    new Refusal('state', placeOf(table), 'The last row must be `() => true`, so that one always holds'),
  ];
}
