// codegen/fixtures as a C++ program that can be called from a test.
import { compile, headersOf } from '../compiler/compile.ts';
import { Sources } from '../compiler/read/project.ts';
import { cppMembersHeader, MEMBERS_HEADER } from '../probe/members.ts';
import { sharedOptions } from '../shared-options.ts';
import { filesOf, projectOf, ROOT } from './projects.ts';

/** As Arduino.h and the C library define them, or nearly. */
const MACROS = `
#define HIGH 0x1
#define LOW 0x0
#define INPUT 0x01
#define PI 3.14159
#define Serial Serial0
#define min(a, b) ((a) < (b) ? (a) : (b))
#undef errno
#define errno (*__errno())
`;

function mainOf(headers: string[], scenarios: string[]): string {
  return `#include "runtime/schema.h"
${MACROS}
${headers.map((path) => `#include "${path}"`).join('\n')}

#define EXPORT(name) extern "C" __attribute__((export_name(#name))) int32_t name

using namespace twinpet;
static Notes notes;
static void (*const scenarios[])(Notes&) = {${scenarios.join(', ')}};

EXPORT(run)(int32_t index) {
  notes.numbers.clear();
  scenarios[index](notes);
  return notes.numbers.length();
}
EXPORT(noted)(int32_t index) { return notes.numbers[index]; }
EXPORT(intrinsic)(int32_t index, int32_t a, int32_t b, int32_t shift) { return applyIntrinsic(index, a, b, shift); }
`;
}

/** The program's files, by their paths under firmware/. Its `run` takes an index into `scenarios`. */
export function fixtureProgram(scenarios: string[]): Map<string, string> {
  // shared/fixtures lies as deep as codegen/fixtures does, so the imports hold as they are.
  const fixtures = Object.entries(filesOf(ROOT, 'codegen/fixtures')).map(([path, text]) => [
    path.replace('codegen', 'shared'),
    text,
  ]);
  const options = sharedOptions(projectOf({ ...filesOf(ROOT, 'shared/runtime'), ...Object.fromEntries(fixtures) }));
  const modules = compile(new Sources(options));
  const headers = headersOf(modules, options);
  headers.set(MEMBERS_HEADER, cppMembersHeader(modules));
  const runtime = Object.entries(filesOf(`${ROOT}/firmware`, 'runtime')).filter(([path]) => path.endsWith('.h'));
  return new Map([...runtime, ...headers, ['main.cpp', mainOf([...headers.keys()], scenarios)]]);
}
