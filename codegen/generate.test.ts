import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { generate, stalePaths, write } from './generate.ts';
import { edited, filesOf, projectOf, ROOT, refusalsOf, SMALL_PROJECT } from './testing/projects.ts';

const TABLE = 'shared/pet/table.ts';
const STATES = 'shared/spec/states.ts';
const HEADER = 'firmware/generated/pet/table.h';
const CHECKSUMS = 'firmware/generated/sources.sha256';

const PAGE = { 'docs/page.md': 'Before\n<!-- generated: table -->\nold\n<!-- end -->\nAfter\n' };

const everythingIn = (root) => filesOf(root, 'shared', 'firmware', 'desktop', 'docs');
const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
const reasonsFor = (files) => refusalsOf(() => generate(projectOf(files))).map(({ message }) => message.split('\n')[0]);

function gen(root, ...args) {
  const command = ['--import', 'tsx', 'codegen/main.ts', '--root', root, ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: ROOT, encoding: 'utf8' });
  return { status, stdout, stderr };
}

const smallRoot = projectOf({ ...SMALL_PROJECT, ...PAGE });
const output = generate(smallRoot);
write(smallRoot, output);
/** The small project, after `npm run gen`. */
const generated = everythingIn(smallRoot);

describe('the output', () => {
  it('is current in this repository', () => {
    expect(stalePaths(ROOT, generate(ROOT))).toEqual([]);
  });

  it('depends on neither the folder, the order in which files were made, nor an earlier run', () => {
    const root = projectOf(Object.fromEntries(Object.entries(generated).reverse()));
    expect(write(root, generate(root))).toEqual([]);
  });

  it('is the same for a checkout with CRLF', () => {
    const root = projectOf(mapTexts(generated, (text) => text.replaceAll('\n', '\r\n')));
    expect(generate(root)).toEqual(output);
    expect(stalePaths(root, output)).toEqual([]);
  });

  it('is the same, but for the checksums, when sources begin with a byte order mark', () => {
    const root = projectOf({ ...generated, ...mapTexts(SMALL_PROJECT, (text) => `\ufeff${text}`) });
    expect(stalePaths(root, generate(root))).toEqual([CHECKSUMS]);
  });

  it("keeps a module's own order, whatever the order in which another uses it", () => {
    const root = projectOf({
      ...SMALL_PROJECT,
      'shared/a.ts': "import { ONE, TWO } from './b.ts';\nexport const THREE = TWO + ONE;\n",
      'shared/b.ts': 'export const ONE = 1;\nexport const TWO = 2;\n',
    });
    write(root, generate(root));
    expect(readFileSync(join(root, 'firmware/generated/b.h'), 'utf8')).toMatch(/kOne.*kTwo/s);
  });

  it('keeps comments, blank lines and predicates', () => {
    expect(generated[HEADER]).toContain(`// The first row
// that holds wins.
inline constexpr Array<Row, 2> kTable = {{
    // It is quiet.
    {State::kSleep, "pastime", [](int32_t quietMs) { return quietMs > 30; }},

    // Always.
    {State::kIdle, "pastime", [](int32_t) { return true; }}
}};`);
  });

  it('fills the tables of docs/, and leaves the rest of a page alone', () => {
    expect(generated['docs/page.md']).toBe(`Before
<!-- generated: table -->
| Row | State | Holds while | Kind | Coarse state |
|---|---|---|---|---|
| 1 | \`sleep\` | It is quiet. | pastime | sleep |
| 2 | \`idle\` | Always. | pastime | idle |
<!-- end -->
After
`);
  });

  it('keeps a comment from ending a comment of the generated TypeScript', () => {
    const root = projectOf({ ...SMALL_PROJECT, 'shared/globs.ts': "// As in a/*/b.\nexport type Glob = 'star';" });
    expect(generate(root).get('desktop/generated/words.ts')).toContain('/** As in a/*\\/b. */\nexport type Glob');
  });
});

describe('npm run gen', () => {
  const LEFT_OVER = 'firmware/generated/spec/gone.h';

  function untidyProject() {
    const root = projectOf({
      ...generated,
      ...edited(generated, TABLE, '> 30', '> 60'),
      ...edited(generated, 'desktop/generated/words.ts', 'isState', 'isMood'),
      ...PAGE,
      [LEFT_OVER]: '',
    });
    rmSync(join(root, 'firmware/generated/members.h'));
    return root;
  }

  it('-- --check names each stale, edited, missing and left-over file, and writes nothing', () => {
    const root = untidyProject();
    const before = everythingIn(root);
    const { status, stderr } = gen(root, '--check');
    expect(status).toBe(1);
    expect(
      stderr
        .match(/^Stale: (.*)\nRun `npm run gen`/)[1]
        .split(', ')
        .sort(),
    ).toEqual([
      'desktop/generated/words.ts',
      'docs/page.md',
      'firmware/generated/members.h',
      HEADER,
      CHECKSUMS,
      LEFT_OVER,
    ]);
    expect(everythingIn(root)).toEqual(before);
  });

  it('mends them all, after which -- --check passes', () => {
    const root = untidyProject();
    expect(gen(root)).toMatchObject({ status: 0, stdout: expect.stringContaining(`Updated ${HEADER}\n`) });
    expect(readFileSync(join(root, HEADER), 'utf8')).toContain('quietMs > 60');
    expect(Object.keys(everythingIn(root))).toEqual(Object.keys(generated));
    expect(gen(root, '--check')).toEqual({ status: 0, stdout: 'The generated files are up to date.\n', stderr: '' });
  });

  it('prints every refusal, and writes nothing, not even with -- --release', () => {
    const halves = 'export const HALF = 0.5;\nexport function half(n: number): number {\n\treturn n / 2;\n}\n';
    const root = projectOf({ ...generated, ...edited(generated, TABLE, '> 30', '> 60'), 'shared/halves.ts': halves });
    const before = everythingIn(root);
    expect(gen(root, '--release')).toEqual({
      status: 1,
      stdout: '',
      stderr: `shared/halves.ts:1:21: Numbers are 32-bit integers [number]
  export const HALF = 0.5;
                      ^
  Count in a smaller unit, such as hundredths.

shared/halves.ts:3:11: \`/\` gives a fraction in TypeScript and an integer in C++ [division]
  \treturn n / 2;
  \t         ^
  Use \`div(a, b)\`, which rounds towards zero.
`,
    });
    expect(everythingIn(root)).toEqual(before);
  });

  it.each([
    ['a package', "import 'node:fs';", /^shared\/bad.ts:1:8: .*\[import\]$/],
    ['a file that does not parse', 'export const A = (1;', /^shared\/bad.ts:1:20: '\)' expected. \[typescript\]$/],
  ])('refuses %s before it runs anything', (_, text, reason) => {
    expect(reasonsFor({ ...SMALL_PROJECT, 'shared/bad.ts': text })).toEqual([expect.stringMatching(reason)]);
  });
});

it.each([
  ['pet/a_b.ts', 'shared/pet/a-b.ts and shared/pet/a_b.ts would both become generated/pet/a_b.h. Rename one.'],
  ['members.ts', 'shared/members.ts would become generated/members.h, which is taken. Rename it.'],
  ['messages.ts', 'shared/messages.ts would become generated/messages.h, which is taken. Rename it.'],
])('the header of %s may not replace another', (path, message) => {
  const files = { 'shared/pet/a-b.ts': 'export const A = 1;', [`shared/${path}`]: 'export const B = 2;' };
  expect(() => generate(projectOf({ ...SMALL_PROJECT, ...files }))).toThrow(message);
});

describe('the states', () => {
  it('need art, and the character that lacks it is named first', () => {
    const [first] = reasonsFor({
      ...SMALL_PROJECT,
      ...edited(SMALL_PROJECT, 'shared/characters/rigs.ts', ', sleep: 4', ''),
    });
    expect(first).toBe(`${STATES}:2:32: The eel has no art for "sleep" [art]`);
  });

  it.each([
    ['has no row', "state: 'sleep'", "state: 'idle'"],
    ['has a row that never holds', '(quietMs) => quietMs > 30', '() => false'],
    ['comes after a row that always holds', '/** It is quiet. */', "{ state: 'idle', kind: '', holds: () => true },"],
    [
      'comes after a row that asks the same',
      '/** It is quiet. */',
      "{ state: 'idle', kind: '', holds: (quietMs) => quietMs > 30 },",
    ],
  ])('may not include one that %s', (_, passage, replacement) => {
    expect(reasonsFor({ ...SMALL_PROJECT, ...edited(SMALL_PROJECT, TABLE, passage, replacement) })).toEqual([
      `${STATES}:2:32: No row of the table can give "sleep" [state]`,
    ]);
  });
});
