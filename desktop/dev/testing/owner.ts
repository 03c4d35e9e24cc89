import { mkdirSync, symlinkSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { askStatus } from '../../base/running-pet/running-pet.ts';
import { stopPet } from '../../cli/install/background.ts';
import { findProgram } from '../../cli/install/find-program.ts';
import { BUILT_COMMAND, heldUdpPort, type Outcome, Running, scratchFolder } from './commands.ts';
import { PseudoCable } from './pseudo-cable.ts';
import { User } from './user.ts';

/** Keeps a pet that a test starts off the network. */
export const ON_LOOPBACK = ['--bind', '127.0.0.1', '--udp-port', '0'];

/** A user with one copy of Twinpet, and only the named programs on the PATH. */
export class Owner extends User {
  constructor(
    programs: string[] = [],
    readonly command = BUILT_COMMAND,
    env: NodeJS.ProcessEnv = {},
  ) {
    super(env);
    Object.assign(env, { HOME: this.folder, USERPROFILE: this.folder, PATH: this.pathOf('bin') });
    mkdirSync(this.pathOf('bin'));
    for (const name of programs) symlinkSync(findProgram(name) as string, this.pathOf(`bin/${name}`));
    onTestFinished(async () => {
      if (await askStatus(this.home)) await stopPet(this.home);
    });
  }

  start(args: string[], wrapper?: string[]): Running {
    return new Running(this.home.folder, args, { ...this.env, TMPDIR: this.folder }, wrapper, undefined, this.command);
  }

  /** Runs a command to its end, with nothing to read. */
  run(...args: string[]): Promise<Outcome> {
    const running = this.start(args);
    running.child.stdin.end();
    return running.outcome();
  }

  /** Each check's verdict and text, by its name. */
  async doctor(...flags: string[]): Promise<Record<string, string>> {
    const { stdout } = await this.run('doctor', '--json', ...ON_LOOPBACK, ...flags);
    const findings: Record<string, string>[] = JSON.parse(stdout);
    return Object.fromEntries(findings.map(({ check, verdict, text }) => [check, `${verdict}: ${text}`]));
  }

  /** The simulator of the same copy, on a cable. Its beacon goes to a socket that ignores it. */
  async plugInDevice(): Promise<{ port: string; press(key: string): void }> {
    const cable = await new PseudoCable().plug();
    const args = ['sim', '--headless', '--to', `127.0.0.1:${await heldUdpPort()}`, '--serial', cable.deviceEnd];
    const device = new Running(scratchFolder(), args, this.env, [], undefined, this.command);
    await device.printed(/time: /);
    return { port: cable.desktopEnd, press: (key) => device.child.stdin.write(`\nkey ${key}\n`) };
  }
}
