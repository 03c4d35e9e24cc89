import { Node, SyntaxKind, type VariableDeclaration } from 'ts-morph';
import type { Row } from '../../shared/pet/table.ts';
import type { Rig } from '../../shared/rig/rig.ts';
import type { State } from '../../shared/spec/states.ts';
import type { Sources } from '../compiler/read/project.ts';
import { placeOf, type Refusal } from '../compiler/refusal.ts';
import { refusalBy } from './rules.ts';

/** What each row asks, as it is written. */
function questionsOf(table: VariableDeclaration): (string | undefined)[] {
  const rows = table.getInitializerIfKind(SyntaxKind.ArrayLiteralExpression)?.getElements() ?? [];
  return rows.map((row) => row.getFirstDescendantByKind(SyntaxKind.ArrowFunction)?.getBodyText());
}

/** A row cannot win if it never holds, or if an earlier row always holds or asks the same. */
function canWin(questions: (string | undefined)[], index: number): boolean {
  const question = questions[index];
  const hides = (earlier?: string): boolean => earlier === 'true' || (earlier !== undefined && earlier === question);
  return question !== 'false' && !questions.slice(0, index).some(hides);
}

/** Faults that make a state impossible to reach or to draw. */
export function checkStates(sources: Sources): Refusal[] {
  const states = sources.exported('spec/states', 'STATES') as State[];
  const baked = sources.fileAt('characters/rigs').getVariableDeclarationOrThrow('RIGS');
  const rigs = Object.entries(sources.bakedValueOf(baked) as Record<string, Rig>);
  const list = sources.fileAt('spec/states').getVariableDeclarationOrThrow('STATES');
  const table = sources.fileAt('pet/table').getVariableDeclarationOrThrow('TABLE');
  const questions = questionsOf(table);
  const rows = (sources.exported('pet/table', 'TABLE') as Row[]).filter((_, index) => canWin(questions, index));

  const refusals: Refusal[] = [];
  for (const state of states) {
    const literal = list.getFirstDescendant((node) => Node.isStringLiteral(node) && node.getLiteralValue() === state);
    const place = placeOf(literal ?? list);
    if (!rows.some((row) => row.state === state))
      refusals.push(refusalBy('state', place, `No row of the table can give "${state}"`));
    for (const [id, rig] of rigs) {
      if (!rig.clips[state]) refusals.push(refusalBy('art', place, `The ${id} has no art for "${state}"`));
    }
  }
  if (!questions.includes('true'))
    refusals.push(refusalBy('state', placeOf(table), 'The last row must be `() => true`, so that one always holds'));
  return refusals;
}
