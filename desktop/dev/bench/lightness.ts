import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { FRAMES_PER_SECOND } from '../../../shared/spec/timings.ts';
import { LOOPBACK } from '../../base/http/server.ts';
import { Home } from '../../base/store/home.ts';
import { prePair } from '../../device/simulator/pre-pair.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import { end, startXServer, X_SERVER_PROGRAMS, type XServer } from '../testing/x-server.ts';
import { type Benchmark, type Measurement, percentile } from './measurement.ts';
import { cpuMs, pssMegabytes } from './process-use.ts';

type Backend = 'x11' | 'webview';

const TWINPET = join(PACKAGE_ROOT, 'dist', 'twinpet.js');
const RUN = [TWINPET, 'run', '--bind', LOOPBACK, '--udp-port', '0'];
const STARTS = 11;
/** Woken only 12 times a second, V8 takes this long to compile the pet. That time is given apart. */
const FIRST_MS = 180_000;
/** Long enough to hold several strolls. */
const WATCH_MS = 135_000;
/** The middle of a new pet's body. */
const ON_PET = { x: 640, y: 580 };
const FIRST_FRAME_LIMIT_MS = 60_000;

/** A way to spend time: the commands that bring it about, and how `status` then reads. */
interface Pastime {
  name: string;
  goal: number;
  /** A paired simulator leads, from a process of its own. */
  isLinked?: boolean;
  commands: string[];
  states: RegExp;
}

const STAY_AWAKE = 'config set sleep.desktopMs 3600000';
const AWAKE: Pastime = { name: 'awake and idle', goal: 1, commands: [STAY_AWAKE], states: /^(?!sleep)/ };
const LINKED: Pastime = {
  name: 'idle, with a Cardputer linked',
  goal: 1,
  isLinked: true,
  commands: [STAY_AWAKE, 'config set sleep.deviceMs 3600000'],
  states: AWAKE.states,
};
const OTHER_PASTIMES: Pastime[] = [
  LINKED,
  { name: 'asleep', goal: 0.3, commands: ['config set sleep.desktopMs 1000'], states: /^sleep$/ },
  ...['autodance', 'crab-step'].map((motion) => ({
    name: `dancing (${motion})`,
    goal: 5,
    commands: [STAY_AWAKE, `motion load ${motion}`, `motion use ${motion}`],
    states: /^(idle|perform)$/,
  })),
];

/** Runs a copy of Node, which shares no pages with this process, so that each program is measured alone. */
class Lab {
  private readonly node: string;

  constructor(
    private readonly folder: string,
    private readonly x: XServer,
    private readonly backend: Backend,
  ) {
    this.node = join(folder, 'node');
    copyFileSync(process.execPath, this.node);
  }

  async bareStartMs(): Promise<number> {
    const startMs = performance.now();
    await once(spawn(this.node, ['-e', '0'], { env: {} }), 'exit');
    return performance.now() - startMs;
  }

  async firstFrameMs(): Promise<number> {
    const empty = this.x.pixelAt(ON_PET);
    const env = this.newEnvironment();
    const startMs = performance.now();
    const pet = spawn(this.node, RUN, { env, stdio: 'ignore' });
    try {
      await this.until(() => this.x.pixelAt(ON_PET) !== empty);
      return performance.now() - startMs;
    } finally {
      await end(pet);
      await this.until(() => this.x.pixelAt(ON_PET) === empty);
    }
  }

  async bareUse(everyMs: number, watchMs: number): Promise<Use> {
    const bare = spawn(this.node, ['-e', `setInterval(() => {}, ${everyMs})`], { env: {} });
    await setTimeout(1000);
    return useOf(bare, watchMs).finally(() => end(bare));
  }

  async petUse({ name, commands, states, isLinked }: Pastime): Promise<Use & { firstCpuPercent: number }> {
    const env = this.newEnvironment();
    const twinpet = (words: string): string =>
      execFileSync(process.execPath, [TWINPET, ...words.split(' ')], { env, encoding: 'utf8' });
    for (const command of commands) twinpet(command);
    if (isLinked) prePair(new Home(env.TWINPET_HOME as string));
    const pet = spawn(this.node, RUN, { env, stdio: ['ignore', 'ignore', 'inherit'] });
    const children: ChildProcess[] = [pet];
    try {
      await setTimeout(3000);
      if (isLinked) {
        const to = `${LOOPBACK}:${JSON.parse(twinpet('status --json')).link.port}`;
        children.push(spawn(process.execPath, [TWINPET, 'sim', '--headless', '--to', to], { env }));
      }
      const [first, use] = [await useOf(pet, FIRST_MS), await useOf(pet, WATCH_MS)];
      const { state, leader } = JSON.parse(twinpet('status --json'));
      if (!states.test(state)) throw new Error(`The pet should be ${name}, but its state is ${state}`);
      if (isLinked && leader !== 'device') throw new Error('The simulator did not take the lead');
      return { ...use, firstCpuPercent: first.cpuPercent };
    } finally {
      await Promise.all(children.map(end));
    }
  }

  private newEnvironment(): NodeJS.ProcessEnv {
    const home = mkdtempSync(join(this.folder, 'home-'));
    return { HOME: home, TWINPET_HOME: home, DISPLAY: this.x.display, TWINPET_WINDOW: this.backend };
  }

  private async until(isSo: () => boolean): Promise<void> {
    const limitMs = performance.now() + FIRST_FRAME_LIMIT_MS;
    while (!isSo()) {
      if (performance.now() > limitMs) throw new Error(`The ${this.backend} window did not come and go`);
      await setTimeout(2);
    }
  }
}

interface Use {
  megabytes: number;
  cpuPercent: number;
}

async function useOf({ pid = 0 }: ChildProcess, watchMs: number): Promise<Use> {
  const [startMs, startCpuMs] = [performance.now(), cpuMs(pid)];
  await setTimeout(watchMs);
  return {
    cpuPercent: (100 * (cpuMs(pid) - startCpuMs)) / (performance.now() - startMs),
    megabytes: pssMegabytes(pid),
  };
}

async function measureStart(lab: Lab): Promise<Measurement> {
  const [bare, pet]: number[][] = [[], []];
  for (let run = 0; run < STARTS; run++) {
    bare.push(await lab.bareStartMs());
    pet.push(await lab.firstFrameMs());
  }
  const [bareMs, petMs] = [percentile(bare, 50), percentile(pet, 50)];
  const note = `${petMs.toFixed(0)} ms against ${bareMs.toFixed(0)}`;
  return { what: 'Start to first frame', value: petMs / bareMs, unit: 'times bare Node', goal: 8, note };
}

async function inLab<T>(backend: Backend, folder: string, measure: (lab: Lab) => Promise<T>): Promise<T> {
  const x = await startXServer({ compositor: true });
  try {
    return await measure(new Lab(mkdtempSync(join(folder, 'lab-')), x, backend));
  } finally {
    await x.stop();
  }
}

async function measureWindow(backend: Backend, folder: string): Promise<Measurement[]> {
  const { start, idle, ticking, awake } = await inLab(backend, folder, async (lab) => ({
    start: await measureStart(lab),
    idle: await lab.bareUse(3_600_000, 1000),
    ticking: await lab.bareUse(1000 / FRAMES_PER_SECOND, 10_000),
    awake: await lab.petUse(AWAKE),
  }));
  // Only their CPU counts, so these can run side by side, each on a screen of its own.
  const others = await Promise.all(OTHER_PASTIMES.map((each) => inLab(backend, folder, (lab) => lab.petUse(each))));
  const baseline = `bare Node waking for each frame: ${ticking.cpuPercent.toFixed(2)}%`;
  const cpu = [AWAKE, ...OTHER_PASTIMES].map(({ name, goal }, index) => {
    const { cpuPercent, firstCpuPercent } = [awake, ...others][index];
    const note = `in its first ${FIRST_MS / 1000} s ${firstCpuPercent.toFixed(2)}%; ${baseline}`;
    return { what: `CPU, ${name}`, value: cpuPercent, unit: '% of a core', goal, note };
  });
  const memory = {
    what: 'Memory (PSS), idle',
    value: awake.megabytes / idle.megabytes,
    unit: 'times bare Node',
    goal: 2,
    note: `${awake.megabytes.toFixed(1)} MB against ${idle.megabytes.toFixed(1)}`,
  };
  return [memory, ...cpu, start];
}

const needs = [...X_SERVER_PROGRAMS, 'xcompmgr'];

export const x11Lightness: Benchmark = {
  title: 'The pet in its X11 window',
  needs,
  take: (folder) => measureWindow('x11', folder),
};

/** The goals are the native window's. */
export const webviewLightness: Benchmark = {
  title: 'The pet in its webview window',
  needs,
  take: async (folder) =>
    (await measureWindow('webview', folder)).map((measurement) => ({ ...measurement, goal: undefined })),
};
