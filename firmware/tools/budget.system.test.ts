import { expect, test } from 'vitest';
import { BUDGET, measureUsage, XTENSA } from '../../desktop/dev/firmware/budget.ts';
import { scratchFile } from '../../desktop/dev/testing/commands.ts';
import { describeWith } from '../../desktop/dev/testing/needs.ts';

/** Pure functions of the C library, and the compiler's own arithmetic. */
const ALLOWED = /^(mem(cpy|move|set|cmp|chr)|strlen|__\w+[sd]i[23])$/;

function usageOf(code) {
  const file = scratchFile('app.cpp', `namespace twinpet::app { void use(void*); void start() {} ${code} }`);
  return measureUsage([file]);
}

describeWith([`${XTENSA}g++`], 'the firmware, built for Xtensa', () => {
  test("stays within the device's budget, and uses no heap", async () => {
    const usage = await measureUsage();
    expect(usage.ramBytes).toBeGreaterThan(240 * 135 * 2);
    expect(usage.ramBytes).toBeLessThanOrEqual(BUDGET.ramBytes);
    expect(usage.flashBytes).toBeLessThanOrEqual(BUDGET.flashBytes);
    expect(usage.deepestPath.length).toBeGreaterThan(3);
    expect(usage.stackBytes, usage.deepestPath.join('\n')).toBeLessThanOrEqual(BUDGET.stackBytes);
    expect(usage.needs.filter((name) => !ALLOWED.test(name))).toEqual([]);
  });

  test('the measure sees static memory, tables, nested stack frames and the heap', async () => {
    const usage = await usageOf(`char ram[5000]; const char table[7000] = {1};
      [[gnu::noinline]] void inner() { char a[3000]; use(a); }
      void tick() { char b[2000]; use(b); use(ram); use(const_cast<char*>(table)); inner(); use(new int); }`);
    expect(usage.ramBytes).toBe(5000);
    expect(usage.flashBytes).toBeGreaterThan(7000);
    expect(usage.stackBytes).toBeGreaterThan(5000);
    expect(usage.needs).toContain('operator new(unsigned int)');
  });

  test.each([
    ['void tick() { char a[9]; use(a); if (a[0]) tick(); use(a); }', 'is recursive'],
    ['void (*volatile later)(); void tick() { later(); }', 'calls through a pointer'],
    ['volatile int n; void tick() { use(__builtin_alloca(n)); }', 'varying size'],
  ])('a stack with no bound is refused (%#)', async (code, cause) => {
    await expect(usageOf(code)).rejects.toThrow(cause);
  });
});
