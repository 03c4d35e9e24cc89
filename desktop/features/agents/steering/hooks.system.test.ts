import { exec } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { fakePet } from '../../../dev/testing/fake-pet.ts';
import { describeWith } from '../../../dev/testing/needs.ts';
import { SteeredPet } from '../../../dev/testing/steered-pet.ts';
import { User } from '../../../dev/testing/user.ts';
import { nodeHook, shellHook } from '../install/command-line.ts';

const TEXT = '改 "it" $(touch x) `y` \\n %s *';

describeWith(['sh', 'curl'], 'a hook that steers', () => {
  describe.each([
    ['in sh', shellHook],
    ['in Node', nodeHook],
  ])('%s', (_, hook) => {
    function installed() {
      const { home } = new User();
      // Node loads no module from a path with a backslash.
      if (hook === nodeHook) Object.assign(home, { folder: home.folder.replace('\\', '') });
      home.write(hook.file, hook.source());
      async function run(call, event) {
        const running = promisify(exec)(hook.line(home, { ...call, steers: true }), {
          env: { PATH: process.env.PATH },
        });
        running.child.stdin.end(JSON.stringify(event));
        return (await running).stdout.trim();
      }
      const gemini = (name: string) => run({ agent: 'gemini', output: {} }, { session_id: 's', hook_event_name: name });
      return { home, gemini, copilot: (argument: string) => run({ agent: 'copilot', argument }, { sessionId: 's' }) };
    }

    test('prints a prompt as it was typed, or a stop, in place of its usual output', async () => {
      const { home, gemini } = installed();
      const pet = await SteeredPet.start(home);
      expect(await gemini('BeforeAgent')).toBe('{}');
      await pet.prompt(TEXT);
      expect(JSON.parse(await gemini('AfterAgent'))).toEqual({ decision: 'deny', reason: TEXT });
      expect(pet.state).toBe('taken');
      await pet.stop();
      expect(JSON.parse(await gemini('BeforeTool'))).toMatchObject({ continue: false });
    });

    test('also names its event', async () => {
      const { home, copilot } = installed();
      const pet = await SteeredPet.start(home);
      expect(await copilot('userPromptSubmitted')).toBe('');
      await pet.prompt('next');
      expect(JSON.parse(await copilot('agentStop'))).toEqual({ decision: 'block', reason: 'next' });
    });

    test('prints its usual output if the pet is an impostor, or gone', async () => {
      const { home, gemini } = installed();
      await fakePet(home);
      home.write('hooks/pet', `${process.pid} ${home.read('port')} another-proof\n`);
      expect(await gemini('AfterAgent')).toBe('{}');
      rmSync(home.folder, { recursive: true });
      expect(await gemini('AfterAgent')).toBe('{}');
    });
  });
});
