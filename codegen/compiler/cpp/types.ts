import { type Expression, newVariable, type Type, type Variable } from '../model.ts';
import { cppName, cppNameOf } from './names.ts';

function capacityOf(capacity: Expression): string {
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

/** A view is already a reference, and is passed as it is. */
function typeOfVariable({ type, isReference, isChanged }: Variable): string {
  if (type.kind === 'view') return cppType(isChanged ? type : { ...type, kind: 'table' });
  return isReference ? `${isChanged ? '' : 'const '}${cppType(type)}&` : cppType(type);
}

function declared(variable: Variable, qualifier = ''): string {
  const attribute = variable.reads === 0 ? '[[maybe_unused]] ' : '';
  return `${attribute}${qualifier}${typeOfVariable(variable)} ${cppName(variable.name)}`;
}

/** Whatever is never changed is declared `const`. */
export function cppLocal(variable: Variable): string {
  return declared(variable, variable.isChanged || variable.isReference ? '' : 'const ');
}

/** A parameter that is never used has no name, which keeps the compiler from warning. */
export function cppParameter(variable: Variable): string {
  return variable.reads === 0 && !variable.isChanged ? typeOfVariable(variable) : declared(variable);
}
