// Runs the built command line as a user would, in a throw-away home and an emptied environment.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { askStatus } from '../../base/running-pet/running-pet.ts';
import type { FullStatus, PetStatus } from '../../base/running-pet/status.ts';
import { Home } from '../../base/store/home.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';

export const PATIENCE = { timeout: 30_000, interval: 20 };

/** Is told how to tidy something away. By default that happens when the test ends. */
export type Later = (tidy: () => void | Promise<void>) => void;

export const BUILT_COMMAND = [process.execPath, join(PACKAGE_ROOT, 'dist', 'twinpet.js')];

export function scratchFolder(later: Later = onTestFinished): string {
  const folder = mkdtempSync(join(tmpdir(), 'twinpet-test-'));
  later(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export function scratchHome(): Home {
  return new Home(scratchFolder());
}

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Matches the outcome of a command that has failed, and has named this cause. */
export function refusal(cause: string): Partial<Outcome> {
  return { code: 1, stderr: expect.stringContaining(cause) };
}

export class Running {
  stdout = '';
  stderr = '';
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<unknown>;

  constructor(
    readonly home: string,
    args: (string | number)[],
    env: NodeJS.ProcessEnv = {},
    /** A command to run it under. */
    wrapper: string[] = [],
    later: Later = onTestFinished,
    command = BUILT_COMMAND,
  ) {
    const bare = { SystemRoot: process.env.SystemRoot, HOME: home, TMPDIR: home, TEMP: home, TWINPET_HOME: home };
    const [program, ...words] = [...wrapper, ...command, ...args.map(String)];
    this.child = spawn(program, words, { env: { ...bare, ...env } });
    this.child.stdout.setEncoding('utf8').on('data', (text) => {
      this.stdout += text;
    });
    this.child.stderr.setEncoding('utf8').on('data', (text) => {
      this.stderr += text;
    });
    this.ended = once(this.child, 'close');
    later(() => this.stop());
  }

  /** Every whole line of `run --json` so far. */
  get lines(): PetStatus[] {
    return this.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  get latest(): PetStatus | undefined {
    return this.lines.at(-1);
  }

  /** Waits for standard output to match. */
  printed(pattern: RegExp): Promise<RegExpExecArray> {
    return vi.waitFor(() => {
      const match = pattern.exec(this.stdout);
      if (!match) throw new Error(`Nothing like ${pattern} in:\n${this.stdout}${this.stderr}`);
      return match;
    }, PATIENCE);
  }

  async outcome(): Promise<Outcome> {
    await this.ended;
    return { code: this.child.exitCode, stdout: this.stdout, stderr: this.stderr };
  }

  /** Suspends it, until the test ends at the latest. */
  suspend(): void {
    onTestFinished(() => void this.child.kill('SIGCONT'));
    this.child.kill('SIGSTOP');
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.child.kill(signal);
    await this.ended;
  }
}

/** Runs a command to its end. */
export function twinpet(home: string, ...args: (string | number)[]): Promise<Outcome> {
  return new Running(home, args).outcome();
}

export async function statusIn(home: string): Promise<FullStatus> {
  return JSON.parse((await twinpet(home, 'status', '--json')).stdout);
}

/** `twinpet run --json` on a free loopback port. It has a window only if `env` gives it a display. */
export async function startPet(
  home = scratchFolder(),
  env?: NodeJS.ProcessEnv,
): Promise<{ pet: Running; home: string; port: number }> {
  const pet = new Running(
    home,
    ['run', '--json', '--bind', '127.0.0.1', '--udp-port', 0, ...(env ? [] : ['--headless'])],
    env,
  );
  await pet.printed(/\n/);
  const { link } = (await askStatus(new Home(home))) as FullStatus;
  return { pet, home, port: link.port };
}

/** Sends each packet from a new socket, as `nc` would. */
export async function sendUdp(port: number, ...packets: (string | Uint8Array)[]): Promise<void> {
  for (const packet of packets) {
    const socket = createSocket('udp4');
    await new Promise((resolve) => socket.send(packet, port, '127.0.0.1', resolve));
    socket.close();
  }
}

/** A UDP port of loopback that is held until the test ends, by a socket that ignores what comes. */
export async function heldUdpPort(): Promise<number> {
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  onTestFinished(() => void socket.close());
  await once(socket, 'listening');
  return socket.address().port;
}
