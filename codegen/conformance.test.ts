import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { KEPT_BUILDS } from '../desktop/dev/testing/kept-builds.ts';
import { compileOnce, instantiate } from '../desktop/device/wasm/programs.ts';
import { List } from '../shared/runtime/list.ts';
import * as classes from './fixtures/classes.ts';
import * as control from './fixtures/control.ts';
import { applyIntrinsic, INTRINSICS } from './fixtures/intrinsics.ts';
import * as names from './fixtures/names.ts';
import { MAX_NOTES } from './fixtures/notes.ts';
import * as numbers from './fixtures/numbers.ts';
import * as objects from './fixtures/objects.ts';
import * as optionals from './fixtures/optionals.ts';
import * as patterns from './fixtures/patterns.ts';
import * as precedence from './fixtures/precedence.ts';
import * as strings from './fixtures/strings.ts';
import * as tables from './fixtures/tables.ts';
import * as texts from './fixtures/texts.ts';
import { fixtureProgram } from './testing/fixture-program.ts';

const LEAST = -(2 ** 31);
const MOST = 2 ** 31 - 1;

const SCENARIOS = [numbers, precedence, control, objects, optionals, classes, patterns, texts, strings, tables, names]
  .flatMap(Object.entries)
  .filter(([, value]) => typeof value === 'function');

const NOTED = {
  literals: [33_787, LEAST, 4],
  operators: [-3, 7, 7, 38, -4, 52, -13],
  shiftsLeft: [-40, -12, 0x34567800, LEAST, -20],
  assignments: [40],
  comparisons: [1, 0, 0, 0, 0, 1],
  typedArraysWrap: [44, 255, 44, 0, -56, 65_536, -25_536, -70_000],
  lentArrays: [11],

  shiftsByAChoice: [48, 12, 96],
  overwritesAChoice: [9, 2],
  keepsItsTree: [9, 5, 2, 24, 6, 3, 3, 7, 0, 1, 4, -6],

  loops: [0, 4, 1],
  branches: [-1, 0, 1, 2, 8],
  switches: [2, -1, -1, 100, 101, 4, 30, 104],
  shortCircuits: [0, 1, 3],
  unusedVariables: [0, 0, 0],

  namesAndCopies: [3, 1, 5, 0],
  overwrites: [1, 0, 2, 3],
  namesAfterRemoveAt: [1, 20, 30, 40, 0],
  namesAfterAListIsOverwritten: [77],
  loopsOverChangingLists: [2, 20, 30, 30, 1],
  listsInLists: [21, 20],
  records: [123, 2],
  taggedUnions: [21, -2, 3, -2, 20],
  optionals: [0, 1, 0, 0, -8, 0, 1, 1, 15],

  choicesOfUndefined: [3, -1, 3, 7, -1],
  findsAndChanges: [21, 0, 1, -1, 1, 1, 0, 5, -1, 2, 1],
  referencesFromFunctions: [31, 0, -1, 11, 9],
  keepsTheBest: [31, 10],
  optionalMembers: [-1, 4, 5, 4, -1, 1, 2],
  replacedObjects: [2, 1, 7],
  chainsAsConditions: [0, 0, 1],

  classesCount: [7, 12, 1, 12, 13, 3],
  classesHoldObjects: [6, 2, 9, 2, 14],
  classesInLists: [2, 9, 1],
  membersHideNothing: [11, 8],
  shapesOfMethodsServeOthers: [1, 8],

  destructuring: [1, 2, 7, 9, 3, 1, 30, 6],
  defaultsAndOmissions: [11, 3, 11, 6, 7, -1, 4, 2],
  inferredTypes: [3, 2, 1, 2, -1, 6, 4, 12, 3],

  templates: [-1, -1, -1, -1, -1, -1, -1],
  templatesStopAtTheFirstMisfit: [0, -1, -1, -1],
  comparingStrings: [1, 0, 1, 1, 0, 1, 1, 1, 3, -1],
  slicing: [-1, -1, -1, -1, -1, -1, -1, -1],
  characters: [4, 42, 0x867e, 0x1f99e, 65, 39, 3, 0xe8],
  anyCapacity: [-1, -1, 3],
  wordsAsFallbacks: [-1, -1, -1, -1],
  textsOfLocalConstants: [-1, -1],

  textsKeepWholeCharacters: [6, 1, 0, 0xe4, 0xbd, 0xa0, 0xe5, 0xa5, 0xbd, 0xc3, 0xa9],
  escapes: [0x22, 0x5c, 0x0a, 0x01, 0x37, 0x3f, 0x3f, 0x2f],
  textsAreValues: [2, 0x63, 0x61, 0x62, 0],
  wordsAsStrings: [3, 1, 8, 0],

  tables: [9, 6, 4, 0],
  predicates: [0, 1, 1, 0, -4],
  schemaDefaults: [-3, 99, 1, 1, 3],
  bakedConstants: [0, 154, 154, 255, 0, LEAST],
  bakedZeros: [0, -1, 0],

  keywordsAndMacros: [7, 1, 8],
  localsHideNothing: [11_111],
  standardNamesAreOurs: [2],
};

const sources = fixtureProgram(SCENARIOS.map(([name]) => name));
const program = instantiate(await compileOnce('fixtures', sources, KEPT_BUILDS));

const typescript = {
  run(index) {
    const notes = { numbers: new List(MAX_NOTES) };
    SCENARIOS[index][1](notes);
    return [...notes.numbers];
  },
  intrinsic: applyIntrinsic,
};

const cpp = {
  run: (index) => Array.from({ length: program.run(index) }, (_, place) => program.noted(place)),
  intrinsic: (...args) => program.intrinsic(...args),
};

function rootOf(square) {
  let root = 0n;
  for (let bit = 1n << 15n; bit > 0n; bit >>= 1n) if ((root + bit) ** 2n <= square) root += bit;
  return root;
}

const EXACT = {
  div: (a, b) => a / b,
  mulShift: (a, b, shift) => (a * b) >> shift,
  isqrt: rootOf,
  wrapMul: (a, b) => a * b,
  wrapAdd: (a, b) => a + b,
};

const EDGES = [0, 1, 2, 3, 0xffff, 0x10000, 46_340 ** 2 - 1, 46_340 ** 2, 94_906_267, 2 ** 30, MOST - 1, MOST];
const LIMITS = [LEAST, ...EDGES, ...EDGES.slice(1).map((edge) => -edge)];

const ofAnyWidth = fc.tuple(fc.integer(), fc.nat(31)).map(([value, shift]) => value >> shift);
const nearASquare = fc.tuple(fc.nat(46_340), fc.constantFrom(-1, 0, 1)).map(([root, offset]) => root ** 2 + offset);
const operand = fc.oneof(ofAnyWidth, fc.integer(), nearASquare);

const INPUTS = [
  ...LIMITS.flatMap((a) => LIMITS.flatMap((b) => [0, 1, 12, 31].map((shift) => [a, b, shift]))),
  ...fc.sample(fc.tuple(operand, operand, fc.nat(31)), { seed: 1, numRuns: 20_000 }),
];

describe.each([
  ['TypeScript', typescript],
  ['C++', cpp],
])('in %s', (_, language) => {
  it.each(SCENARIOS.map(([name], index) => [name, index]))('%s notes what it should', (name, index) => {
    expect(language.run(index)).toEqual(NOTED[name]);
  });

  it.each(INTRINSICS.map((name, index) => [name, index]))('%s agrees with BigInt', (name, index) => {
    const isDefined = ([a, b]) => name !== 'div' || !(b === 0 || (a === LEAST && b === -1));
    const exact = (input) => Number(BigInt.asIntN(32, EXACT[name](...input.map(BigInt))));
    const wrong = INPUTS.filter(isDefined).filter(
      (input) => !Object.is(language.intrinsic(index, ...input), exact(input)),
    );
    expect(wrong.slice(0, 5)).toEqual([]);
  });

  it.each([
    [1, 0],
    [LEAST, -1],
  ])('div(%i, %i) stops the program', (a, b) => {
    expect(() => language.intrinsic(INTRINSICS.indexOf('div'), a, b, 0)).toThrow(/divide|unreachable/);
  });
});
