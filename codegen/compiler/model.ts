// What the reader makes of the sources, and all that the emitters see. Nothing here is a syntax tree of either language.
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
  /** An `item` is declared by a loop, a search or a parameter's pattern, and stands for only one object. */
  role: 'this' | 'parameter' | 'const' | 'let' | 'item';
  /** A parameter, or a local name for (a part of) some other object. */
  isReference: boolean;
  /** What a local reference stands for. For any other variable, the values that it or its parts are given. */
  sources: Expression[];
  reads: number;
  /** Assigned to, or changed in place. */
  isChanged: boolean;
  /** A reference that stands now for one object, and now for another. */
  isRebound?: boolean;
  /** To TypeScript it is a string or a table. C++ needs room for that, so it is a text or an array there. */
  shows?: Type;
  /** A parameter's value when it is left out. */
  default?: Expression;
  /** A constructor's parameter that is also a property, and so takes over the object that it is given. */
  isProperty?: boolean;
  /** For `this`, the function's other variables. */
  beside?: Variable[];
}

/** Where an object lies: the variable that owns it or stands for it, and the members on the way from there. */
export interface Path {
  root: Variable | 'constant' | 'temporary';
  steps: string[];
}

/** A change to a whole object. If it `rebinds`, TypeScript puts another object there, where C++ changes the old one. */
export interface Write {
  path: Path;
  rebinds: boolean;
}

/** An object that must not be rebound, or not written to at all, because something depends on it. */
export interface Watch {
  path: Path;
  rule: 'rebound' | 'kind' | 'borrowed';
}

/** What its callers must know of a function. Each path starts at one of its parameters, or at a constant. */
export interface Summary {
  writes: Write[];
  watches: Watch[];
  /** The parameters whose strings it stores, which must therefore last for ever. */
  kept: Set<Variable>;
  /** What its result stands for, if that is a reference. */
  places: Path[];
  /** What the strings and tables of its result may point into. */
  lenders: Path[];
  /** What it returns. */
  results: Expression[];
}

export interface Commented {
  comment: string[];
  afterBlankLine?: boolean;
}

export interface Item extends Commented {
  label?: string;
  value: Expression;
}

export type Expression = { type: Type } /** With a `character`, it is that character's code. */ & (
  | { kind: 'number'; text: string; character?: string }
  | { kind: 'boolean'; value: boolean }
  /** A string, or a member of an enum. */
  | { kind: 'word'; value: string }
  /** A missing optional, an empty list, an array of zeros, or a schema's defaults. */
  | { kind: 'blank' }
  | { kind: 'variable'; variable: Variable }
  | { kind: 'constant'; declaration: Constant }
  | { kind: 'member'; owner: Expression; name: string }
  | { kind: 'index'; owner: Expression; index: Expression }
  /** The capacity of a parameter that takes a text or a list of any. */
  | { kind: 'anyCapacity'; name: string }
  /** `wrap` makes an optional. `lend` shows a text as a string, or an array as a table. */
  | { kind: 'wrap' | 'unwrap' | 'isPresent' | 'copy' | 'lend'; operand: Expression }
  | { kind: 'unary'; operator: string; operand: Expression }
  | { kind: 'binary'; operator: string; left: Expression; right: Expression }
  | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | {
      kind: 'call';
      declaration: FunctionDeclaration;
      /** The object whose method it is. */
      owner?: Expression;
      args: Expression[];
      /** The class in which it stands has a member of the function's name. */
      isHidden: boolean;
      /** Something is changed through the reference that it returns. */
      isChanged?: boolean;
    }
  | { kind: 'predicateCall'; predicate: Expression; args: Expression[] }
  /** A function of the runtime, or with an `owner`, a method of one of its types. */
  | { kind: 'builtin'; name: string; owner?: Expression; args: Expression[]; changesOwner: boolean }
  /** A struct, record, array or table, with its items in the order of its type. `dense` is for bulk data. */
  | { kind: 'aggregate'; items: Item[]; dense?: boolean }
  /** A predicate in a constant, or a closure that searches some items. */
  | { kind: 'lambda'; parameters: Variable[]; result: Type; body: Statement[]; isClosure: boolean }
);

export type Call = Expression & { kind: 'call' };

export interface Case extends Commented {
  /** None for `default`. */
  value?: Expression;
  body: Statement[];
}

export type Statement = Commented & BareStatement;

export type BareStatement =
  | { kind: 'declare'; variable: Variable; value: Expression }
  | { kind: 'assign'; target: Expression; operator: string; value: Expression }
  | { kind: 'rebind'; variable: Variable; value: Expression }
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
  /** These two are for the fields of a class. */
  isPrivate?: boolean;
  initial?: Expression;
}

export interface SchemaMember extends Member {
  field: Field;
}

export interface Struct extends Named {
  kind: 'struct';
  members: Member[];
  /** Only a class has these, in the order of its source. Its constructor is among them. */
  methods?: FunctionDeclaration[];
}

/** Another name for a type. */
interface Alias extends Named {
  kind: 'alias';
  type: Type;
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
  /** To TypeScript its result is a string. It makes that up, so C++ returns a text. */
  shows?: Type;
  body: Statement[];
  summary: Summary;
  method?: { owner: Struct; self: Variable; isConstructor: boolean; isPrivate: boolean; position: number };
}

export type Declaration = Enum | Struct | Alias | Constant | FunctionDeclaration;

export interface Module {
  /** From the folder of the sources, without the ending: `shop/till`. */
  path: string;
  /** Its source as the user would type it, and its header as other headers include it. */
  file: string;
  header: string;
  /** The C++ namespace that holds it. */
  namespace: string;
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
  return ['struct', 'record', 'list', 'text', 'array', 'view'].includes(heldBy(type).kind);
}

/** Whether both languages hold it and compare it by value. */
export function isPlain(type: Type): boolean {
  return ['int', 'bool', 'enum', 'string'].includes(type.kind);
}

export function isClass(type: Type): boolean {
  return type.kind === 'struct' && type.declaration.methods !== undefined;
}

/** A parameter that nothing has used yet. */
export function newVariable(name: string, type: Type): Variable {
  return { name, type, role: 'parameter', isReference: isObject(type), sources: [], reads: 0, isChanged: false };
}

export function variableOf(variable: Variable): Expression {
  return { kind: 'variable', type: variable.type, variable };
}

export function numberOf(value: number): Expression {
  return { kind: 'number', type: INT, text: String(value) };
}

/** Each parameter of a call with its argument. A method's owner is the argument of its `this`. */
export function bindingsOf({ declaration, owner, args }: Call): [Variable, Expression][] {
  const bindings = declaration.parameters.map((parameter, index): [Variable, Expression] => [parameter, args[index]]);
  return owner && declaration.method ? [[declaration.method.self, owner], ...bindings] : bindings;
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
    case 'predicateCall':
      return [expression.predicate, ...expression.args];
    case 'call':
    case 'builtin':
      return expression.owner ? [expression.owner, ...expression.args] : expression.args;
    case 'aggregate':
      return expression.items.map((item) => item.value);
    default:
      return 'operand' in expression ? [expression.operand] : [];
  }
}

/** An expression and all that it is made of, short of the inside of an arrow. */
export function subexpressionsOf(expression: Expression): Expression[] {
  return [expression, ...operandsOf(expression).flatMap(subexpressionsOf)];
}
