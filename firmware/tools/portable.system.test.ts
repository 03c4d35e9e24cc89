import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesUnder, readText } from '../../codegen/sources.ts';
import {
  compileTogether,
  PORTABLE_FLAGS,
  runTool,
  SANITIZER_FLAGS,
  unitsIn,
} from '../../desktop/dev/firmware/native.ts';
import { scratchFolder } from '../../desktop/dev/testing/commands.ts';
import { describeWith } from '../../desktop/dev/testing/needs.ts';
import { samplePack } from '../../desktop/dev/testing/sample-pack.ts';
import { flashWith } from '../../desktop/device/simulator/flash.ts';
import { PACKAGE_ROOT } from '../../desktop/package-root.ts';

/** As conda-forge names it. */
const GCC_8 = 'x86_64-conda-linux-gnu-g++';
const APP = [...unitsIn('app', 'boards/scripted'), 'firmware/boards/esp32/crypto.cpp'];
/** That compiler brings a system of its own, which lacks mbedTLS. */
const DEBIAN_MBEDTLS = [
  '-idirafter',
  '/usr/include',
  '/usr/lib/x86_64-linux-gnu/libmbedcrypto.so',
  '-Wl,--allow-shlib-undefined',
];
const HEADERS = ['generated', 'runtime', 'app']
  .flatMap((folder) => filesUnder(PACKAGE_ROOT, `firmware/${folder}`))
  .filter((path) => path.endsWith('.h'));

const ARDUINO_MACROS =
  `DEFAULT DISABLED DISPLAY INPUT OUTPUT HIGH LOW CHANGE RISING FALLING SERIAL SHIFT PI HEX DEC OCT BIN
  BIT PS BR MR NOP EOF B0 B1 KEY_ENTER KEY_TAB KEY_BACKSPACE KEY_FN word(x) bit(x) sq(x) constrain(x,y,z) degrees(x) radians(x)
  likely(x)`.split(/\s+/);

/** Uses every part of the companion, and then lets the pet fall asleep. Each line takes a tenth of a second. */
const SCRIPT = [
  ...['help', 'config wifi.ssid Test', 'config name 小龙虾 Zoë', 'config language zh', 'key h', 'key space', 'status'],
  ...['lobster', 'whale', 'blob'].flatMap((id) => [
    `config character ${id}`,
    'key left 900',
    'key up 900',
    '',
    'key space',
  ]),
  ...['00:10', '05:50', '12:00', '19:00'].flatMap((time) => [`time ${time}`, ...Array(9).fill('key fn+w')]),
  ...['\u0000', 'x'.repeat(500), 'config size [[[[[[[[[[', 'key +', 'time 2', ...Array(320).fill('')],
].join('\n');

function expectLife(output) {
  const signs = ['character = "whale"', '"st":"joy"', '"st":"walk"', '"v":7', '"st":"sleep"'];
  expect(signs.filter((sign) => !output.includes(sign))).toEqual([]);
}

describeWith([GCC_8], 'GCC 8, as in the Arduino core', () => {
  test('builds the firmware, and it runs', async () => {
    expect(await runTool(GCC_8, ['-dumpversion'])).toMatch(/^8\b/);
    const program = join(scratchFolder(), 'app');
    await compileTogether(GCC_8, ['-Os', '-x', 'none', ...DEBIAN_MBEDTLS, '-o', program], APP);
    expectLife(await runTool(program, [], SCRIPT));
  });
});

describeWith(['g++'], 'the portable firmware', () => {
  test('runs clean under ASan and UBSan, across the wrap of the clock', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'flash'), flashWith(await samplePack()));
    // The script is short, so optimising would take longer than it saves.
    await compileTogether('g++', [...SANITIZER_FLAGS, '-O0', '-lmbedcrypto', '-o', join(folder, 'app')], APP);

    const output = await runTool(join(folder, 'app'), [join(folder, 'flash')], SCRIPT);
    expectLife(output);
    expect(output).toContain('character = "blob"');
  });

  test("has no name that one of Arduino's macros would replace", async () => {
    const standard = ['cstdint', 'optional', 'string_view', 'type_traits', 'limits'].map(
      (name) => `#include <${name}>`,
    );
    const macros = ARDUINO_MACROS.map((macro) => `#undef ${macro.split('(')[0]}\n#define ${macro} @`);
    const prelude = `${[...standard, ...macros].join('\n')}\n`;
    await expect(compileTogether('g++', ['-fsyntax-only'], HEADERS, prelude)).resolves.toBe('');
    await expect(compileTogether('g++', ['-fsyntax-only'], [], `${prelude}int HIGH;`)).rejects.toThrow('stray');
  });

  test('has headers that each stand alone', async () => {
    const flags = [...PORTABLE_FLAGS, '-w', '-fsyntax-only', '-x', 'c++-header'];
    // Those that include the runtime themselves can share one reading of it.
    const includesRuntime = (path) => readText(PACKAGE_ROOT, path).includes('#include "runtime/runtime.h"');
    const runtime = join(scratchFolder(), 'runtime.h');
    await runTool('g++', [
      ...PORTABLE_FLAGS,
      '-w',
      '-x',
      'c++-header',
      'firmware/runtime/runtime.h',
      '-o',
      `${runtime}.gch`,
    ]);
    await expect(runTool('g++', [...flags, '-include', runtime, ...HEADERS.filter(includesRuntime)])).resolves.toBe('');
    await expect(runTool('g++', [...flags, ...HEADERS.filter((path) => !includesRuntime(path))])).resolves.toBe('');
  });
});
