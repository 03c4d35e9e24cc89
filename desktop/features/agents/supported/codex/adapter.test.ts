import { expect, test } from 'vitest';
import { bash, patient, Rig } from '../../../../dev/testing/agents.ts';

test("Codex's hook takes a reason, and is offered no stop", async () => {
  const rig = new Rig();
  const reply = rig.hook('codex', 'PermissionRequest', bash('rm a'), patient());
  const { offersTyping, offersStop } = rig.cards[0].question;
  expect([offersTyping, offersStop]).toEqual([true, undefined]);
  rig.cards[0].answer({ answer: 'deny', reason: 'keep it' });
  expect(JSON.parse(await reply).hookSpecificOutput.decision).toEqual({
    behavior: 'deny',
    message: 'The user refused this in Twinpet. Their reason: keep it',
  });
});
