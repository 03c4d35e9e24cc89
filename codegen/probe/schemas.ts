import { BLANK_LINE } from '../compiler/cpp/header.ts';
import { braces, NEW_LINE } from '../compiler/cpp/layout.ts';
import { cppNameOf } from '../compiler/cpp/names.ts';
import { declarationsOf, isSchema, type Module } from '../compiler/model.ts';
import { addedHeader } from '../shared-options.ts';

export const SCHEMAS_HEADER = 'generated/schemas.h';

/** Lets the fuzzers and the probe reach a new schema without being told of it. */
export function cppSchemasHeader(modules: Module[]): string {
  const schemas = declarationsOf(modules).filter(isSchema);
  const includes = schemas.map((schema) => schema.module.header);
  const visits = schemas.map((schema) => `visit(${cppNameOf(schema)}{});`);
  return addedHeader('shared/', ['Visits a new record of each schema.'], includes, [
    [`inline constexpr int32_t kSchemaCount = ${schemas.length};`, BLANK_LINE],
    ['template <typename Visit>', NEW_LINE, 'void forEachSchema(Visit&& visit) ', braces(visits)],
  ]);
}
