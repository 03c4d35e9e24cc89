import { type Expression, heldBy, newVariable, type Type, type Variable } from '../model.ts';
import { cppName, cppNameOf } from './names.ts';

function capacityOf(capacity: Expression): string {
  if (capacity.kind === 'anyCapacity') return capacity.name;
  if (capacity.kind === 'constant') return cppNameOf(capacity.declaration);
  return capacity.kind === 'number' ? capacity.text.replaceAll('_', "'") : '';
}

export function cppType(type: Type): string {
  switch (type.kind) {
    case 'void':
    case 'bool':
      return type.kind;
    case 'int':
      return `${type.storage ?? 'int32'}_t`;
    case 'string':
      return 'std::string_view';
    case 'enum':
    case 'struct':
      return cppNameOf(type.declaration);
    case 'optional':
      return `std::optional<${cppType(type.item)}>`;
    case 'record':
      return `EnumMap<${cppNameOf(type.key)}, ${cppType(type.item)}>`;
    case 'list':
      return `List<${cppType(type.item)}, ${capacityOf(type.capacity)}>`;
    case 'text':
      return `Text<${capacityOf(type.capacity)}>`;
    case 'array':
      return `Array<${cppType(type.item)}, ${capacityOf(type.capacity)}>`;
    case 'view':
      return `Span<${cppType(type.item)}>`;
    case 'table':
      return `Span<const ${cppType(type.item)}>`;
    case 'predicate':
      return `Predicate<${cppType(type.result)}(${type.parameters.map(predicateParameter).join(', ')})>`;
  }
}

function predicateParameter(type: Type): string {
  return cppParameter(newVariable('', type));
}

export function cppReference(type: Type, isChanged: boolean): string {
  const referent = `${isChanged ? '' : 'const '}${cppType(heldBy(type))}`;
  return type.kind === 'optional' ? `OptionalRef<${referent}>` : `${referent}&`;
}

/** A C++ reference cannot be made to stand for another object. */
export function isPointer({ isRebound, type }: Variable): boolean {
  return isRebound === true && type.kind !== 'optional';
}

/** A view is already a reference, and is passed as it is. */
function typeOfVariable(variable: Variable): string {
  const { type, isReference, isChanged } = variable;
  if (type.kind === 'view') return cppType(isChanged ? type : { ...type, kind: 'table' });
  if (!isReference) return cppType(type);
  return cppReference(type, isChanged).replace(/&$/, isPointer(variable) ? '*' : '&');
}

function declared(variable: Variable, qualifier = ''): string {
  const attribute = variable.reads === 0 ? '[[maybe_unused]] ' : '';
  return `${attribute}${qualifier}${typeOfVariable(variable)} ${cppName(variable.name)}`;
}

/** A `const` whose object is never changed is one in C++ too. */
export function cppLocal(variable: Variable): string {
  return declared(variable, variable.isChanged || variable.isReference || variable.role === 'let' ? '' : 'const ');
}

/** A parameter that is never used has no name, which keeps the compiler from warning. */
export function cppParameter(variable: Variable): string {
  return variable.reads === 0 && !variable.isChanged ? typeOfVariable(variable) : declared(variable);
}
