import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { projectOf } from '../../../codegen/testing/projects.ts';
import { RIGS } from '../../../shared/characters/rigs.ts';
import { CHARACTER_IDS } from '../../../shared/spec/characters.ts';
import { STATES } from '../../../shared/spec/states.ts';
import { CppEngine, loadProbe } from '../../device/engine/cpp-engine.ts';
import { TsEngine } from '../../device/engine/ts-engine.ts';
import { SCHEMAS } from '../../generated/schemas.ts';
import { compileTogether, SANITIZER_FLAGS, unitsIn } from '../firmware/native.ts';
import { describeWith } from '../testing/needs.ts';
import { packetsFor } from '../testing/packets.ts';
import { samplePack } from '../testing/sample-pack.ts';
import { liveInLockstep } from './lockstep.ts';

describeWith(['g++'], 'the generated C++, natively under ASan and UBSan', () => {
  const folder = projectOf({});
  let wasm;

  beforeAll(async () => {
    const units = unitsIn('probe').filter((path) => !path.includes('wasm'));
    await compileTogether('g++', [...SANITIZER_FLAGS, '-o', join(folder, 'probe')], units);
  });
  // Afresh, as the native program is.
  beforeEach(async () => {
    wasm = await loadProbe();
  });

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

  test('sprites are drawn alike, even from a damaged pack, and so is text', async () => {
    const pack = await samplePack();
    const damage = fc.array(fc.tuple(fc.nat(1200), fc.nat(255)), { maxLength: 3 });
    expectSameNatively((cpp) => {
      for (const changes of fc.sample(damage, { numRuns: 100, seed: 3 })) {
        const damaged = Uint8Array.from(pack);
        for (const [at, byte] of changes) damaged[at] = byte;
        for (const state of STATES) cpp.drawState(damaged, 96, state, 7, 'hat');
      }
      for (const text of fc.sample(fc.uint8Array({ maxLength: 300, size: 'max' }), { numRuns: 300, seed: 4 }))
        cpp.drawPanels(text, 2);
    });
  });

  test.each(['Beacon', 'Settings', 'Network'])('good and bad %s packets are read alike', (schema) => {
    expectSameNatively((cpp) => {
      for (const bytes of fc.sample(packetsFor(SCHEMAS[schema]), { numRuns: 10_000, seed: 2 }))
        cpp.recode(schema, bytes);
    });
  });
});
