import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesUnder } from '../../codegen/sources.ts';
import { RIGS } from '../../shared/characters/rigs.ts';
import { CHARACTER_IDS } from '../../shared/spec/characters.ts';
import { STATES } from '../../shared/spec/states.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import { liveInLockstep } from '../testing/lockstep.ts';
import { describeWith } from '../testing/needs.ts';
import { packetsFor } from '../testing/packets.ts';
import { CppEngine, loadProbe } from './cpp-engine.ts';
import { TsEngine } from './ts-engine.ts';

describeWith(['g++'], 'the generated C++, natively under ASan and UBSan', () => {
  let folder;
  let wasm;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'twinpet-sanitizers-'));
    wasm = await loadProbe();
    const sources = ['runtime', 'probe']
      .flatMap((part) => filesUnder(PACKAGE_ROOT, `firmware/${part}`))
      .filter((path) => path.endsWith('.cpp') && !path.includes('wasm'));
    // `char` is unsigned on the device, and signed in WebAssembly.
    const flags =
      '-std=c++17 -O1 -funsigned-char -fsanitize=address,undefined -fno-sanitize-recover=all -DTWINPET_CHECKED';
    execFileSync('g++', [...flags.split(' '), '-Ifirmware', ...sources, '-o', join(folder, 'probe')], {
      cwd: PACKAGE_ROOT,
    });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  /** Notes what the WebAssembly build is asked and answers, then asks the native build the same. */
  function expectSameNatively(use) {
    const [requests, replies] = [[], []];
    use(
      new CppEngine((request) => {
        const reply = wasm(request);
        requests.push(request);
        replies.push(Buffer.from(reply));
        return reply;
      }),
    );
    const native = spawnSync(join(folder, 'probe'), { input: Buffer.concat(requests), maxBuffer: 2 ** 28 });
    expect(native.stderr.toString()).toBe('');
    expect(native.status).toBe(0);
    expect(native.stdout.length).toBeGreaterThan(0);
    expect(native.stdout.equals(Buffer.concat(replies))).toBe(true);
  }

  test.each([100, 125, 150, 175])('a quarter of a million steps from seed %i match TypeScript', (first) => {
    for (let seed = first; seed < first + 25; seed++) {
      expectSameNatively((cpp) => liveInLockstep(new TsEngine(), cpp, seed, 10_000));
    }
  });

  test.each(CHARACTER_IDS)('every frame of the %s is drawn alike', (id) => {
    expectSameNatively((cpp) => {
      for (const state of STATES) {
        for (let frame = 0; frame < RIGS[id].clips[state].frames; frame++) cpp.drawState(id, 96, state, frame);
        for (const size of [48, 256]) cpp.drawState(id, size, state, 3);
      }
    });
  });

  test.each(['Beacon', 'Settings', 'Network'])('good and bad %s packets are read alike', (schema) => {
    expectSameNatively((cpp) => {
      for (const bytes of fc.sample(packetsFor(schema), { numRuns: 10_000, seed: 2 })) cpp.recode(schema, bytes);
    });
  });
});
