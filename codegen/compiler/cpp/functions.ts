import type { FunctionDeclaration, Variable } from '../model.ts';
import { argumentList, cppValue, firstDefaultOf } from './expressions.ts';
import { type Doc, group, indent, join, NEW_LINE, SPACE_OR_LINE } from './layout.ts';
import { cppMemberName, cppName, cppNameOf } from './names.ts';
import { cppBody } from './statements.ts';
import { cppParameter, cppReference, cppType } from './types.ts';

function templateHead(parameters: Variable[]): Doc {
  const names = parameters.flatMap(({ type }) =>
    'capacity' in type && type.capacity.kind === 'anyCapacity' ? [`int32_t ${type.capacity.name}`] : [],
  );
  return names.length === 0 ? '' : [`template <${names.join(', ')}>`, NEW_LINE];
}

function resultOf({ result, summary, method }: FunctionDeclaration): string {
  if (method?.isConstructor) return '';
  return `${summary.places.length > 0 ? cppReference(result, false) : cppType(result)} `;
}

function signatureOf(declaration: FunctionDeclaration, withDefaults: boolean): Doc {
  const { parameters, method } = declaration;
  const all = parameters.map((parameter, index) =>
    withDefaults && parameter.default && index >= firstDefaultOf(declaration)
      ? [cppParameter(parameter), ' = ', cppValue(parameter.default)]
      : cppParameter(parameter),
  );
  const isConst = method && !method.isConstructor && !method.self.isChanged;
  return [cppNameOf(method?.isConstructor ? method.owner : declaration), argumentList(all), isConst ? ' const' : ''];
}

/** A method, as its class declares it. */
export function cppPrototype(declaration: FunctionDeclaration): Doc {
  const { parameters, method } = declaration;
  const isExplicit = method?.isConstructor && parameters.length > 0 && firstDefaultOf(declaration) === 1;
  return [
    templateHead(parameters),
    isExplicit ? 'explicit ' : '',
    resultOf(declaration),
    signatureOf(declaration, true),
    ';',
  ];
}

function propertiesOf({ parameters, method }: FunctionDeclaration): Doc {
  const given = (method?.owner.members ?? []).filter(({ name }) =>
    parameters.some((each) => each.isProperty && each.name === name),
  );
  const all = given.map((member) => `${cppMemberName(member)}(${cppName(member.name)})`);
  return all.length === 0 ? '' : group(indent(4, SPACE_OR_LINE, ': ', join(', ', all)));
}

export function cppFunction(declaration: FunctionDeclaration): Doc {
  const { parameters, method, body, result } = declaration;
  const head = [
    'inline ',
    resultOf(declaration),
    method ? `${cppNameOf(method.owner)}::` : '',
    signatureOf(declaration, !method),
  ];
  return [templateHead(parameters), head, propertiesOf(declaration), ' ', cppBody(body, result)];
}
