// What the reader makes of shared/, and all that the emitters see. Nothing here is a syntax tree of either language.
import type { Field } from '../../shared/runtime/schema.ts';

/** How an integer is stored in an array. Once read, it is a 32-bit integer like any other. */
export type Storage = 'int8' | 'uint8' | 'int16' | 'uint16' | 'int32';

export type Type =
  | { kind: 'void' | 'bool' | 'string' }
  | { kind: 'int'; storage?: Storage }
  | { kind: 'enum'; declaration: Enum }
  | { kind: 'struct'; declaration: Struct }
  | { kind: 'optional'; item: Type }
  | { kind: 'record'; key: Enum; item: Type }
  | { kind: 'list'; item: Type; capacity: Expression }
  | { kind: 'text'; capacity: Expression }
  /** A typed array that its struct owns. */
  | { kind: 'array'; item: Type; capacity: Expression }
  /** A typed array that a platform owns, and lends to be written. */
  | { kind: 'view'; item: Type }
  /** Constant items, shared rather than copied. */
  | { kind: 'table'; item: Type }
  | { kind: 'predicate'; parameters: Type[]; result: Type };

export const VOID: Type = { kind: 'void' };
export const INT: Type = { kind: 'int' };
export const BOOL: Type = { kind: 'bool' };
export const STRING: Type = { kind: 'string' };

export interface Variable {
  name: string;
  type: Type;
  /** A parameter, or a local name for (a part of) some other object. */
  isReference: boolean;
  /** The place that a local reference stands for, or that a loop's variable is read from. */
  target?: Expression;
  reads: number;
  /** Assigned to, or changed in place. */
  isChanged: boolean;
}

export interface Commented {
  comment: string[];
  afterBlankLine?: boolean;
}

export interface Item extends Commented {
  label?: string;
  value: Expression;
}

export type Expression = { type: Type } & (
  | { kind: 'number'; text: string }
  | { kind: 'boolean'; value: boolean }
  /** A string, or a member of an enum. */
  | { kind: 'word'; value: string }
  /** A missing optional, an empty list, an array of zeros, or a schema's defaults. */
  | { kind: 'blank' }
  | { kind: 'variable'; variable: Variable }
  | { kind: 'constant'; declaration: Constant }
  | { kind: 'member'; owner: Expression; name: string }
  | { kind: 'index'; owner: Expression; index: Expression }
  | { kind: 'unwrap' | 'isPresent' | 'copy' | 'parentheses'; operand: Expression }
  | { kind: 'unary'; operator: string; operand: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | { kind: 'call'; declaration: FunctionDeclaration; args: Expression[] }
  | { kind: 'predicateCall'; predicate: Expression; args: Expression[] }
  /** A function of the runtime, or with an `owner`, a method of one of its types. */
  | { kind: 'builtin'; name: string; owner?: Expression; args: Expression[]; changesOwner: boolean }
  /** A struct, record or table, with its items in the order of its type. `dense` is for bulk data. */
  | { kind: 'aggregate'; items: Item[]; dense?: boolean }
  | { kind: 'lambda'; parameters: Variable[]; result: Expression }
);

export interface Case extends Commented {
  /** None for `default`. */
  value?: Expression;
  body: Statement[];
}

export type Statement = Commented & BareStatement;

export type BareStatement =
  | { kind: 'declare'; variable: Variable; value: Expression }
  | { kind: 'assign'; target: Expression; operator: string; value: Expression }
  | { kind: 'step'; target: Expression; operator: string }
  | { kind: 'evaluate'; value: Expression }
  | { kind: 'block'; body: Statement[] }
  | { kind: 'if'; condition: Expression; whenTrue: Statement; whenFalse?: Statement }
  | { kind: 'while'; condition: Expression; body: Statement }
  | { kind: 'for'; start?: Statement; condition?: Expression; next?: Statement; body: Statement }
  | { kind: 'forEach'; variable: Variable; items: Expression; body: Statement }
  | { kind: 'switch'; subject: Expression; cases: Case[] }
  | { kind: 'return'; value?: Expression }
  | { kind: 'break' | 'continue' };

interface Named extends Commented {
  name: string;
  module: Module;
}

export interface Enum extends Named {
  kind: 'enum';
  words: string[];
}

/** The member that tells the kinds of a tagged union apart. */
export const TAG = 'kind';

export interface Member extends Commented {
  name: string;
  type: Type;
  /** In a tagged union, the kinds that have it, unless all do. */
  onlyIn?: string[];
}

export interface SchemaMember extends Member {
  field: Field;
}

export interface Struct extends Named {
  kind: 'struct';
  members: Member[];
}

/** A struct that travels or is stored as JSON. */
export interface SchemaStruct extends Struct {
  members: SchemaMember[];
  longestBytes: number;
}

export interface Constant extends Named {
  kind: 'constant';
  type: Type;
  value: Expression;
}

export interface FunctionDeclaration extends Named {
  kind: 'function';
  parameters: Variable[];
  result: Type;
  body: Statement[];
}

export type Declaration = Enum | Struct | Constant | FunctionDeclaration;

export interface Module {
  /** From shared/, without the ending: `pet/advance`. */
  path: string;
  comment: string[];
  /** Each comes after those that it uses. */
  declarations: Declaration[];
  uses: Set<Module>;
}

export function isSchema(declaration: Declaration): declaration is SchemaStruct {
  return 'longestBytes' in declaration;
}

export function isRequiredField(field: Field): boolean {
  return !field.optional && field.default === undefined;
}

/** The type of a field's value, or of each item if the field is a list. */
export function valueTypeOf({ type }: SchemaMember): Type {
  const held = heldBy(type);
  return held.kind === 'list' ? held.item : held;
}

export function declarationsOf(modules: Module[]): Declaration[] {
  return modules.flatMap((module) => module.declarations);
}

/** Whether the two languages pass it differently: TypeScript shares it, where C++ would copy it. */
export function isObject(type: Type): boolean {
  return ['struct', 'record', 'list', 'text', 'array', 'view'].includes(type.kind);
}

/** A parameter that nothing has used yet. */
export function newVariable(name: string, type: Type): Variable {
  return { name, type, isReference: isObject(type), reads: 0, isChanged: false };
}

/** A call of a function of the runtime. */
export function builtinCall(name: string, type: Type, args: Expression[] = []): Expression {
  return { kind: 'builtin', type, name, args, changesOwner: false };
}

/** The parts of a struct or a record, in the order that C++ lays them out. */
export function slotsOf(type: Type): Member[] | undefined {
  if (type.kind === 'struct') return type.declaration.members;
  return type.kind === 'record' ? type.key.words.map((name) => ({ name, type: type.item, comment: [] })) : undefined;
}

/** Whether a value must have this part. In a tagged union that depends on the value's kind. */
export function isRequired({ type, onlyIn }: Member, kind: unknown): boolean {
  return type.kind !== 'optional' && (onlyIn?.some((each) => each === kind) ?? true);
}

/** What a type is once it is known to be there. */
export function heldBy(type: Type): Type {
  return type.kind === 'optional' ? type.item : type;
}

export function withoutParentheses(expression: Expression): Expression {
  return expression.kind === 'parentheses' ? withoutParentheses(expression.operand) : expression;
}

/** A type and all that it is made of. */
export function partsOf(type: Type): Type[] {
  if (type.kind === 'struct') return [type, ...type.declaration.members.flatMap((member) => partsOf(member.type))];
  return 'item' in type ? [type, ...partsOf(type.item)] : [type];
}

export function operandsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'member':
      return [expression.owner];
    case 'index':
      return [expression.owner, expression.index];
    case 'binary':
      return [expression.left, expression.right];
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case 'call':
      return expression.args;
    case 'predicateCall':
      return [expression.predicate, ...expression.args];
    case 'builtin':
      return expression.owner ? [expression.owner, ...expression.args] : expression.args;
    case 'aggregate':
      return expression.items.map((item) => item.value);
    default:
      return 'operand' in expression ? [expression.operand] : [];
  }
}
