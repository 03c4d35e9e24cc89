import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { constants } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { askPet } from '../base/running-pet/running-pet.ts';
import { Home } from '../base/store/home.ts';
import { MAX_LINE_LENGTH } from '../features/agents/signals/wording.ts';
import type { WatchMessage } from '../features/agents/supported/watch.ts';

/** A pet that hangs holds the exit up for no longer than this. */
const PATIENCE_MS = 700;
const STOP_SIGNALS: NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
const PASSED_ON: NodeJS.Signals[] = [...STOP_SIGNALS, 'SIGUSR1', 'SIGUSR2'];

type Exit = [code: number | null, signal: NodeJS.Signals | null];

function start(command: string[]): ChildProcess {
  if (process.platform !== 'win32') return spawn(command[0], command.slice(1), { stdio: 'inherit' });
  // Only a shell can run a `.cmd` file, such as npm.
  const words = command.map((word) => (/^[\w./\\:-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`));
  return spawn(words.join(' '), { stdio: 'inherit', shell: true });
}

/** A terminal sends these to the command too, which must not get them twice. */
function isFromKeyboard(signal: NodeJS.Signals): boolean {
  return (signal === 'SIGINT' || signal === 'SIGQUIT') && [0, 1, 2].some(isatty);
}

/** The exit codes are a shell's. */
function cannotRun(program: string, { code }: NodeJS.ErrnoException): Exit {
  console.error(`twinpet: Cannot run ${program} (${code}). Check its name, its permissions and the PATH.`);
  return [code === 'ENOENT' ? 127 : 126, null];
}

function exitLike([code, signal]: Exit): void {
  if (signal && STOP_SIGNALS.includes(signal)) {
    // A shell leaves a loop only if the command really dies of the signal.
    process.removeAllListeners(signal).kill(process.pid, signal);
  }
  process.exit(signal ? 128 + constants.signals[signal] : code);
}

export async function watch(command: string[]): Promise<void> {
  const session = randomUUID();
  async function tell(event: WatchMessage['event'], exit?: string): Promise<void> {
    try {
      const message: WatchMessage = {
        session,
        folder: process.cwd(),
        event,
        command: command.join(' ').slice(0, MAX_LINE_LENGTH + 1),
        exit,
      };
      (await askPet(Home.usual(), `POST /hooks/watch?pid=${process.pid}`, message)).resume();
    } catch {
      // The command matters more than the pet.
    }
  }

  let wasStopped = false;
  for (const signal of PASSED_ON) {
    process.on(signal, () => {
      wasStopped ||= STOP_SIGNALS.includes(signal);
      if (!isFromKeyboard(signal)) child.kill(signal);
    });
  }
  const child = start(command);
  const starting = tell('started');
  const exit = (await once(child, 'exit').catch((error) => cannotRun(command[0], error))) as Exit;

  const [code, signal] = exit;
  const isCancelled = wasStopped || (signal !== null && STOP_SIGNALS.includes(signal));
  const outcome = isCancelled ? 'cancelled' : code === 0 ? 'done' : 'failed';
  await Promise.race([starting.then(() => tell(outcome, signal ?? `exit ${code}`)), setTimeout(PATIENCE_MS)]);
  exitLike(exit);
}
