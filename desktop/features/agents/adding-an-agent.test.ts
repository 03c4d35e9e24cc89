// Follows docs/adding-an-agent.md in a copy of the project.
import { execSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { filesOf, following, projectOf, ROOT, stepsIn } from '../../../codegen/testing/projects.ts';
import { findProgram } from '../../cli/install/find-program.ts';
import { Running, scratchFolder } from '../../dev/testing/commands.ts';
import { describeWith } from '../../dev/testing/needs.ts';

const GUIDE = readFileSync(join(ROOT, 'docs/adding-an-agent.md'), 'utf8');
const LOOPBACK = ['--bind', '127.0.0.1', '--udp-port', 0, '--serial', 'off'];

describeWith(['sh', 'curl'], 'the new agent', () => {
  test("has its hooks installed, passes the doctor's trial, and its event becomes a session", async () => {
    const root = projectOf(following(filesOf(ROOT, 'desktop', 'shared'), stepsIn(GUIDE)));
    for (const name of ['node_modules', 'package.json']) symlinkSync(join(ROOT, name), join(root, name));
    const outfile = join(root, 'dist', 'twinpet.js');
    const entryPoints = [join(root, 'desktop/cli/main.ts')];
    await build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', packages: 'external' });

    const [home, env] = [scratchFolder(), { PATH: scratchFolder() }];
    symlinkSync(findProgram('curl'), join(env.PATH, 'curl'));
    const twinpet = (...args) => new Running(home, args, env, [], undefined, [process.execPath, outfile]);
    const pet = twinpet('run', '--headless', ...LOOPBACK);
    await Promise.all([twinpet('hooks', 'install', 'acme').printed(/Created/), pet.printed(/Listening/)]);
    const { hooks } = JSON.parse(readFileSync(join(home, '.acme/hooks.json'), 'utf8'));
    expect(Object.keys(hooks)).toEqual(['ChatOpened', 'PromptSent', 'ReplyFinished']);
    execSync(hooks.PromptSent[0].command, { env, input: /```json\n(.*?)```/s.exec(GUIDE)[1] });
    await twinpet('status').printed(/shop \(acme\): running/);
    await twinpet('doctor', ...LOOPBACK).printed(/acme +An event sent through its hook arrived\./);
  });
});
