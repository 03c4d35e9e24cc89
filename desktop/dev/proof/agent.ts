import {
  NEW_SESSION_EXPERIENCE,
  RESUMED_SESSION_EXPERIENCE,
  TASK_EXPERIENCE,
  TURN_EXPERIENCE,
} from '../../../shared/spec/growth.ts';
import type { Answer } from '../../../shared/spec/notices.ts';
import type { ProbeResult } from '../../features/agents/liveness/probe-result.ts';
import type { TrackedSession } from '../../features/agents/sessions/session.ts';
import type { Raw } from '../../features/agents/signals/signal.ts';
import type { Call } from './computer.ts';
import type { World } from './world.ts';

const RULE = [{ type: 'setMode', mode: 'acceptEdits' }];
/** More than one message holds, and more than the device's screen. Each names the command, however far it is scrolled. */
const LONG_LINES = 9;
/** So that a long run's own memory stays flat. */
const MOST_CLEARED = 16;

type Status = TrackedSession['status'];

/** A request that waits, and each answer that the owner has given while it was in front of them. */
export interface Asking {
  command: string;
  given: Set<Answer>;
}

function answerIn(decision: string): Answer {
  const { behavior, updatedPermissions } = JSON.parse(decision).hookSpecificOutput.decision;
  return updatedPermissions ? 'always' : behavior;
}

/** Claude Code in one project: session after session, in hooks that are sometimes sent twice. */
export class Agent {
  /** What the desktop can know: all that is so, unless this session has not spoken to it since a restart lost it. */
  status: Status = 'idle';
  session = '';
  /** The sessions that its user has left with `/clear`. */
  readonly cleared = new Set<string>();
  asking?: Asking;
  /** What the ledger owes for the hooks that reached a desktop. */
  readonly earned = { experience: 0, tasks: 0, sessions: 0, failures: 0 };
  onAnswers?: (asking: Asking, answers: Answer[]) => void;
  private truth: { status: Status; sinceMs: number } = { status: 'idle', sinceMs: 0 };
  private turn?: string;
  private ids = 0;

  constructor(
    private readonly world: World,
    private readonly project: string,
  ) {
    world.on('started', ({ desktop }) => {
      const isRestored = desktop.notices.sessions.list().some(({ id }) => id === this.session);
      this.status = isRestored ? this.truth.status : 'idle';
    });
  }

  /** What its status file says. */
  get probeResult(): ProbeResult {
    const { status, sinceMs } = this.truth;
    return { status: status === 'running' ? 'busy' : status, statusMs: sinceMs };
  }

  async work(): Promise<never> {
    const { world } = this;
    for (;;) {
      await world.pause(10, 600);
      [this.session, this.turn] = [this.newId(), undefined];
      if (this.send('SessionStart', { source: 'startup' }).length > 0) this.earn('sessions', NEW_SESSION_EXPERIENCE);
      do {
        await this.takeTurn();
        if (world.dice.chance(25)) await this.clear();
      } while (world.dice.chance(50));
      await world.pause(10, 300);
      this.send('SessionEnd');
      this.session = '';
    }
  }

  /** A session beside its own, which ends as soon as it has begun. */
  dropIn(): void {
    const session = { session_id: this.newId(), prompt_id: undefined };
    this.send('SessionStart', { ...session, source: 'startup' });
    this.send('SessionEnd', session);
    this.earn('sessions', NEW_SESSION_EXPERIENCE);
  }

  private async clear(): Promise<void> {
    await this.world.pause(10, 300);
    this.send('SessionEnd', { reason: 'clear' });
    if (this.cleared.size >= MOST_CLEARED) this.cleared.clear();
    this.cleared.add(this.session);
    [this.session, this.turn] = [this.newId(), undefined];
    if (this.send('SessionStart', { source: 'clear' }).length > 0) this.earned.experience += RESUMED_SESSION_EXPERIENCE;
  }

  /** The main thread stops while a subagent works on, whose end wakes it again. */
  private async delegate(): Promise<void> {
    const { world } = this;
    const subagent = { agent_id: this.newId() };
    this.send('SubagentStart', subagent);
    await world.pause(10, 200);
    this.send(
      'Stop',
      { background_tasks: [{ id: subagent.agent_id, type: 'subagent', status: 'running' }] },
      'running',
    );
    do await this.useTool(subagent);
    while (world.dice.chance(30));
    this.send('SubagentStop', subagent);
    await world.pause(10, 200);
    this.turn = this.newId();
    this.send('UserPromptSubmit', {}, 'running');
  }

  private async takeTurn(): Promise<void> {
    const { world } = this;
    await world.pause(10, 500);
    this.turn = this.newId();
    this.send('UserPromptSubmit', {}, 'running');
    while (world.dice.chance(55)) await this.useTool();
    if (world.dice.chance(20)) await this.delegate();
    await world.pause(10, 300);
    if (world.dice.chance(30) && this.send('TaskCompleted', { task_id: this.newId() }).length > 0)
      this.earn('tasks', TASK_EXPERIENCE);
    await world.pause(10, 300);
    const fails = world.dice.chance(10);
    if (this.send(fails ? 'StopFailure' : 'Stop', {}, 'idle').length === 0) return;
    if (fails) this.earned.failures++;
    else this.earned.experience += TURN_EXPERIENCE;
  }

  /** It has few commands, so that an answer to one request would often fit the next. */
  private async useTool(thread: Raw = {}): Promise<void> {
    const { world } = this;
    const command = `make ${this.project}-${world.dice.pick(['a', 'a', 'b'])}`;
    const long = Array(LONG_LINES).fill(`${command} --with-a-long-flag`).join('\n');
    const tool_input = { command: world.dice.chance(15) ? long : command };
    const call = { ...thread, tool_name: 'Bash', tool_input, tool_use_id: this.newId() };
    await world.pause(10, 200);
    this.send('PreToolUse', call, 'running');
    await world.pause(10, 100);
    if (world.dice.chance(70))
      await this.ask(command, { ...thread, tool_name: 'Bash', tool_input, permission_suggestions: RULE });
    await world.pause(10, 200);
    // That a subagent's tool has ended says nothing of a turn that the desktop has not heard of.
    const isUnheard = 'agent_id' in thread && this.status === 'idle';
    this.send('PostToolUse', call, 'running');
    if (isUnheard) this.status = 'idle';
  }

  /** Until it is answered, or its user answers in the terminal instead. */
  private async ask(command: string, request: Raw): Promise<void> {
    const asking: Asking = { command, given: new Set() };
    this.asking = asking;
    const calls = this.send('PermissionRequest', request, 'waiting');
    const answered = Promise.all(calls.map(({ decision }) => decision)).then((decisions) => {
      const answers = decisions.filter(Boolean).map(answerIn);
      if (answers.length === 0) return;
      this.become('running');
      this.onAnswers?.(asking, answers);
    });
    await Promise.race([answered, this.world.pause(200, 6000)]);
    for (const call of calls) call.hangUp();
    this.asking = undefined;
  }

  /** Gives no calls while the desktop is not running. */
  private send(event: string, fields: Raw = {}, status?: Status): Call[] {
    const { computer, dice } = this.world;
    if (status) this.become(status);
    if (!computer) return [];
    const copies = dice.chance(20) ? 2 : 1;
    this.world.note(`${this.project}: ${event}${copies > 1 ? ', twice' : ''} ${this.asking?.command ?? ''}`);
    const raw = { hook_event_name: event, session_id: this.session, prompt_id: this.turn, cwd: `/${this.project}` };
    return Array.from({ length: copies }, () => computer.hook({ ...raw, ...fields }, event === 'PermissionRequest'));
  }

  private become(status: Status): void {
    if (status !== this.truth.status) this.truth = { status, sinceMs: Date.now() };
    this.status = status;
  }

  private earn(tally: 'tasks' | 'sessions', experience: number): void {
    this.earned[tally]++;
    this.earned.experience += experience;
  }

  private newId(): string {
    return `${this.project}-${++this.ids}`;
  }
}
