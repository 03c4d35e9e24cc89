// What one function does to objects. It is noted as the function is read, and judged by ownership.ts at its end.
import type { Node } from 'ts-morph';
import type { Call, Expression, Variable } from '../model.ts';

/** `part` leaves every object where it is, and every byte of a text. For `rebind`, see `Write`. */
export type Change = 'part' | 'whole' | 'items' | 'rebind';

export interface Declared {
  node: Node;
  /** The position from which the variable has its value. */
  from: number;
  uses: Node[];
}

export class Effects {
  readonly variables = new Map<Variable, Declared>();
  readonly changes: { target: Expression; change: Change; node: Node }[] = [];
  /** Values that are put in a variable, or in a part of an object. */
  readonly stores: { target: Expression; value: Expression; node: Node }[] = [];
  /** `nodes` has the code of each of the call's bindings. */
  readonly calls: { call: Call; node: Node; nodes: Node[] }[] = [];

  declare(variable: Variable, node: Node): void {
    this.variables.set(variable, { node, from: node.getEnd(), uses: [] });
  }

  use(variable: Variable, node: Node): void {
    variable.reads++;
    this.variables.get(variable)?.uses.push(node);
  }
}
