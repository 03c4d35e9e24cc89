// Lists and nested objects, on the schemas of codegen/fixtures/journeys.ts, through all that the generator makes of them.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { Project } from 'ts-morph';
import { beforeAll, expect, test } from 'vitest';
import { generate, write } from '../../../codegen/generate.ts';
import { readText } from '../../../codegen/sources.ts';
import { filesOf, projectOf, ROOT, SMALL_PROJECT } from '../../../codegen/testing/projects.ts';
import { longestBytesOf } from '../../../shared/runtime/json.ts';
import { decode, encode } from '../../base/wire/codec.ts';
import { runTool, SANITIZER_FLAGS } from '../firmware/native.ts';
import { describeWith } from '../testing/needs.ts';
import { packetsFor } from '../testing/packets.ts';

const NAMES = ['Halt', 'Leg', 'Journey', 'Logbook'];

/** Each request is a line with a job, a schema and a length, and then so many bytes. Each answer is a line. */
const MAIN = `#include <iostream>

#include "app/storage/record_fields.h"
#include "fuzz/invent.h"

using namespace twinpet;

template <typename Record>
std::string encoded(const Record& record) {
  EncodingBuffer<Record> buffer;
  return std::string(encode(record, buffer));
}

// The record is kept from one request to the next, so that anything left over would show.
template <typename Record>
std::string answer(const std::string& job, std::string_view bytes) {
  static Record record;
  const Record before = record;
  if (job == "secret") return app::hasSecretField(record) ? "yes" : "no";
  if (job == "salvage") app::readKnownFields(bytes, record);
  if (job == "invent") {
    fuzz::Input input(bytes);
    fuzz::invent(input, ObjectField{}, record = {});
  }
  const Decoding result = job == "recode" || job == "roundTrip" ? decode(bytes, record) : Decoding::kOk;
  if constexpr (std::is_same_v<Record, Journey>) {
    if (job == "roundTrip") roundTrip(record);
  }
  const bool isSame = encoded(record) == encoded(before);
  fuzz::expect(app::isSameRecord(record, before) == isSame, "records are the same if their encodings are");
  fuzz::expect(result == Decoding::kOk || isSame, "what is refused changes nothing");
  return result == Decoding::kOk ? encoded(record) : result == Decoding::kForeign ? "foreign" : "malformed";
}

int main() {
  std::string job;
  for (size_t index = 0, length = 0; std::cin >> job >> index >> length;) {
    std::string bytes(length, ' ');
    std::cin.ignore().read(bytes.data(), length);
    forEachSchema([&](auto record) {
      if (index-- == 0) std::cout << answer<decltype(record)>(job, bytes) << '\\n';
    });
  }
}
`;

const journey = (keys) => `{"start":{"km":1},"legs":[],${keys}}`;
const written = (keys) => `{"start":{"km":1.0,"gate":"A"},"legs":[],"fares":[],"likes":[],"passes":[]${keys}}`;
const arrays = (depth) => '['.repeat(depth) + ']'.repeat(depth);

describeWith(['g++'], 'schemas with lists and nested objects', () => {
  const copied = (...paths) => Object.fromEntries(paths.map((path) => [path, readText(ROOT, path)]));
  const root = projectOf({
    ...SMALL_PROJECT,
    ...filesOf(ROOT, 'firmware/runtime'),
    ...copied('firmware/app/storage/record_fields.h', 'firmware/fuzz/fuzz.h', 'firmware/fuzz/invent.h'),
    ...copied('desktop/base/wire/codec.ts', 'desktop/base/wire/field.ts', 'desktop/base/translated-error.ts'),
    ...copied('shared/protocol/checksum.ts', 'shared/spec/limits.ts', 'package.json'),
    ...copied('shared/text/accepted.ts', 'shared/text/number-text.ts'),
    'shared/spec/journeys.ts': readText(ROOT, 'codegen/fixtures/journeys.ts'),
    'docs/leg.md': '<!-- generated: Leg -->\n<!-- end -->',
    'main.cpp': MAIN,
  });
  let schemas;

  beforeAll(async () => {
    write(root, generate(root));
    schemas = (await import(join(root, 'desktop/generated/schemas.ts'))).SCHEMAS;
    const flags = ['-std=c++17', '-Wall', '-Wextra', '-Werror', ...SANITIZER_FLAGS, '-O0'];
    await runTool('g++', [...flags, '-I', join(root, 'firmware'), join(root, 'main.cpp'), '-o', join(root, 'main')]);
  });

  function inCpp(name, requests) {
    const index = Object.keys(schemas).indexOf(name);
    const parts = requests.flatMap(([job, bytes]) => [`${job} ${index} ${Buffer.byteLength(bytes)}\n`, bytes]);
    const input = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return execFileSync(join(root, 'main'), { input, maxBuffer: 2 ** 28, encoding: 'utf8' })
      .split('\n')
      .slice(0, -1);
  }

  function inTypeScript(name, bytes) {
    const decoded = decode(schemas[name], Buffer.from(bytes));
    return decoded.result === 'ok' ? encode(schemas[name], decoded.record) : decoded.result;
  }

  const inBoth = (name, text) => [inTypeScript(name, text), ...inCpp(name, [['recode', text]])];

  test.each(NAMES)('both %s codecs agree byte for byte, on good and bad input', (name) => {
    const packets = fc.sample(packetsFor(schemas[name]), { numRuns: 5000, seed: 1 });
    const ours = packets.map((bytes) => inTypeScript(name, bytes));
    expect(
      inCpp(
        name,
        packets.map((bytes) => ['recode', bytes]),
      ),
    ).toEqual(ours);
    expect(ours).toContain('foreign');
    expect(ours.filter((each) => each === 'malformed').length).toBeGreaterThan(500);
    expect(ours.filter((each) => each.startsWith('{')).length).toBeGreaterThan(500);
  });

  test.each([
    ['"fares":null,"days":null', written('')],
    ['"tags":[ "a" , "],\\u0022" ]', written(',"tags":["a","],\\""]')],
    ['"tags":[]', written(',"tags":[]')],
    ['"tags":[1,2,3],"tags":["b"]', written(',"tags":["b"]')],
    ['"fares":[9,0.125],"passes":[3]', written('').replace('"fares":[]', '"fares":[5.00,0.13]').replace('[]}', '[0]}')],
    ['"start":{"km":"far","type":0,"km":1}', written('')],
    [`"start":{"km":1,"new":${arrays(6)}}`, written('')],
    [`"start":{"km":1,"new":${arrays(7)}}`, 'malformed'],
    ['"tags":["a","b","c"]', 'malformed'],
    ['"tags":["a",null]', 'malformed'],
    ['"tags":["a",1]', 'malformed'],
    ['"tags":["abcde"]', 'malformed'],
    ['"tags":"a"', 'malformed'],
    ['"days":{}', 'malformed'],
    ['"legs":null', 'malformed'],
    ['"legs":[[]]', 'malformed'],
    ['"legs":[{"halts":[{}]}]', 'malformed'],
    ['"start":[]', 'malformed'],
    ['"start":{"gate":"B"}', 'malformed'],
  ])('a journey with %s', (keys, expected) => {
    expect(inBoth('Journey', journey(keys))).toEqual([expected, expected]);
  });

  test('the longest encoding is as long as the generator says', () => {
    const halt = { km: 99.9, gate: '\x01'.repeat(3), open: false };
    const longest = JSON.stringify({ by: 'night train', halts: [halt, halt], end: halt });
    expect(longest).toHaveLength(longestBytesOf(schemas.Leg));
    expect(inBoth('Leg', longest)).toEqual([longest, longest]);
  });

  test('a schema that can pass the usual limit is read up to its own', () => {
    const longest = JSON.stringify({ readings: Array(400).fill(99_999) });
    expect(inBoth('Logbook', longest)).toEqual([longest, longest]);
    expect(inBoth('Logbook', `${longest} `)).toEqual(['malformed', 'malformed']);
  });

  test('compiled code uses them, and their defaults, as TypeScript does', async () => {
    const { roundTrip } = await import(join(root, 'shared/spec/journeys.ts'));
    const text = journey('"days":null');
    const { record } = decode(schemas.Journey, Buffer.from(text));
    roundTrip(record);
    const expected = written('').replace('[]', '[{"by":"foot","halts":[{"km":1.0,"gate":"A"}]}]');
    expect([encode(schemas.Journey, record), ...inCpp('Journey', [['roundTrip', text]])]).toEqual([expected, expected]);
  });

  test("the fuzzers' inventor fills them with what a decoder takes", () => {
    const noise = fc.sample(fc.uint8Array({ max: 0x7f, minLength: 200, maxLength: 200 }), { numRuns: 200, seed: 1 });
    const invented = inCpp(
      'Journey',
      noise.map((bytes) => ['invent', bytes]),
    );
    expect(invented.map((text) => inTypeScript('Journey', text))).toEqual(invented);
    expect(invented.filter((text) => text.includes('"halts":[{')).length).toBeGreaterThan(10);
  });

  test('storage keeps a list as it was if the stored one is damaged, and finds a secret inside one', () => {
    const requests = [
      ['recode', journey('"tags":["a"]')],
      ['salvage', '{"tags":["b",1],"likes":["bus"]}'],
    ];
    expect(inCpp('Journey', requests)[1]).toBe(written(',"tags":["a"]').replace('"likes":[]', '"likes":["bus"]'));
    expect(['Leg', 'Logbook'].flatMap((name) => inCpp(name, [['secret', '']]))).toEqual(['yes', 'no']);
  });

  test('the generated types are those of shared/', () => {
    const project = new Project({ tsConfigFilePath: join(ROOT, 'tsconfig.json'), skipAddingFilesFromTsConfig: true });
    const use = project.createSourceFile(
      join(root, 'use.ts'),
      `import type { Journey } from './shared/spec/journeys.ts';
import { decodeJourney, encodeJourney } from './desktop/generated/journey.ts';
const decoded = decodeJourney(new Uint8Array());
const journey: Journey | undefined = decoded.result === 'ok' ? decoded.record : undefined;
if (journey) encodeJourney(journey);
// @ts-expect-error
journey?.likes.push('boat');`,
    );
    project.resolveSourceFileDependencies();
    const files = [use, ...project.getSourceFiles(join(root, 'desktop/generated/*.ts'))];
    expect(files.length).toBeGreaterThan(3);
    expect(
      project.formatDiagnosticsWithColorAndContext(
        files.flatMap((file) => project.getProgram().getSemanticDiagnostics(file)),
      ),
    ).toBe('');
  });

  test('the docs describe them', () => {
    expect(readText(root, 'docs/leg.md')).toContain(
      '| `halts` |  | a list of up to 2 items, each an object with `km`, `gate`, `open` | empty |',
    );
  });
});
