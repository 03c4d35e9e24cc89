// Does the pet answer and steer Codex through its daemon, beside its terminal?
import assert from 'node:assert/strict';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Key } from '../../../../shared/spec/keyboard.ts';
import { CHOICES } from '../clients/client.ts';
import { withFeature } from '../clients/codex.ts';
import { heard, modelReads } from '../mock/heard.ts';
import { call, say } from '../mock/reply.ts';
import type { Scene } from '../scene.ts';
import { until } from '../until.ts';
import { finishes, readCard, typeLine } from './answers.ts';
import { askToRun, clearsQuietly, PROOF, READING_MS, type Run, TURN_ENDED } from './steps.ts';

const ANY_DIALOG = /Would you like to|Question \d/;

/** Turns every page, since a yes counts only at the card's end. */
async function readAndPress(scene: Scene, key: Key, name?: string): Promise<void> {
  await readCard(scene, name);
  for (let page = 0; page < 3; page++) {
    await scene.cardputer.press('right');
    await sleep(READING_MS / 3);
  }
  await scene.cardputer.press(key);
}

async function finishesOnBothSides(scene: Scene): Promise<void> {
  await finishes(scene);
  await until("the terminal's dialog to close", async () => !ANY_DIALOG.test(await scene.terminal.text()));
}

/** With `--answer`, whose hook would hide the terminal's prompt. */
export const alwaysBesidePrompt: Run = async (scene) => {
  const { cardputer, client, terminal, user } = scene;
  await scene.openClient();
  await askToRun(scene);
  await until('a card', () => cardputer.hasCard());
  await until("the terminal's own prompt", async () => client.question.shows.test(await terminal.text()), 10);
  await readAndPress(scene, 'a');
  await finishesOnBothSides(scene);
  assert.ok(user.hasFile(PROOF), 'the command did not run');
  cardputer.states.length = 0;
  await terminal.submit(client.promptFor(`touch ${PROOF}`));
  await scene.lists('shop running');
  await finishes(scene);
  assert.equal(cardputer.timesIn('wait'), 0, 'it asked again');
  assert.ok(!existsSync(join(user.home, '.codex', 'rules')), 'the rule outlasts the session');
};

export const editOnDevice: Run = async (scene) => {
  const { terminal, user } = scene;
  // Codex edits this folder only with permission.
  mkdirSync(join(user.project, '.codex'));
  user.edit('shop/.codex/notes.txt', () => 'retries = 3\n');
  const patch = '*** Begin Patch\n*** Update File: .codex/notes.txt\n@@\n-retries = 3\n+retries = 8\n*** End Patch';
  await scene.openClient();
  await terminal.submit(call('exec_command', { cmd: `apply_patch <<'EOF'\n${patch}\nEOF` }));
  await readAndPress(scene, 'y');
  await modelReads(/Success. Updated the following files/);
  await finishesOnBothSides(scene);
};

export const reasonSteers: Run = async (scene) => {
  await scene.openClient();
  await askToRun(scene);
  await readCard(scene);
  await typeLine(scene, 'Not yet: ask why');
  await modelReads(/rejected by user/);
  await modelReads(/^Not yet: ask why$/);
  await finishesOnBothSides(scene);
  assert.ok(!scene.user.hasFile(PROOF), 'the command ran');
};

async function enterPlanMode(scene: Scene): Promise<void> {
  await scene.openClient();
  await scene.terminal.submit('/plan');
  await scene.terminal.shows(/Plan mode/);
}

export const chosenThenTyped: Run = async (scene) => {
  await enterPlanMode(scene);
  const questions = ['db', 'cache'].map((id) => ({ id, header: id, question: `Which ${id}?`, options: CHOICES }));
  await scene.terminal.submit(call('request_user_input', { questions }));
  await readCard(scene);
  await scene.cardputer.press('2');
  await sleep(READING_MS);
  await readCard(scene, 'second');
  await typeLine(scene, 'Any 1 except Redis');
  await modelReads(/"db":\{"answers":\["SQLite"\]/);
  await modelReads(/"cache":\{"answers":\["Any 1 except Redis"\]/);
  await finishesOnBothSides(scene);
};

export const planSentBackThenApproved: Run = async (scene) => {
  const { cardputer, terminal, user } = scene;
  const propose = say('<proposed_plan>\n# Add a basket\n1. Write the test.\n</proposed_plan>');
  user.edit('.codex/config.toml', (config) => `model_reasoning_effort = "high"\n${config}`);
  await enterPlanMode(scene);
  for (const [name, answer, prompt] of [
    ['sent-back', () => typeLine(scene, 'Say why'), /^Say why$/],
    ['approved', () => cardputer.press('y'), /^Implement the plan\.$/],
  ] as const) {
    assert.match(await terminal.text(), /Plan mode \(/, 'it left plan mode');
    await terminal.submit(propose);
    await readCard(scene, name);
    await answer();
    await modelReads(prompt);
    await finishes(scene);
    // Its terminal keeps its own menu open.
    await terminal.press('Escape');
    await terminal.shows(/Ask Codex/);
  }
  assert.doesNotMatch(await terminal.text(), /Plan mode \(/, 'it is still in plan mode');
  assert.match(await terminal.text(), /mock high ·/, "the user's effort is lost");
};

export const subagentStopped: Run = async (scene) => {
  const { cardputer, client, terminal, user } = scene;
  user.edit('.codex/config.toml', withFeature('multi_agent_v2'));
  await scene.openClient();
  const message = client.promptFor(`touch ${PROOF}`);
  await terminal.submit(call('collaboration.spawn_agent', { task_name: 'kid', fork_turns: 'none', message }));
  await terminal.shows(TURN_ENDED);
  await readCard(scene);
  await cardputer.press('x');
  await scene.lists('shop idle');
  await clearsQuietly(scene);
  assert.ok(![...heard].some((text) => text.includes('rejected by user')), 'the subagent went on');
  assert.ok(!user.hasFile(PROOF), 'the command ran');
};

/** The pet is killed while a card is up, and later the daemon. */
export const survivesRestarts: Run = async (scene) => {
  const { cardputer, terminal, user } = scene;
  await scene.openClient();
  await askToRun(scene);
  await readCard(scene);
  const port = Number((await scene.status())?.link.port);
  await scene.closePet('SIGKILL');
  await until('the card to close', async () => !(await cardputer.hasCard()));
  await scene.startPet(port);
  await readAndPress(scene, 'y', 'after-pet');
  await finishesOnBothSides(scene);
  assert.ok(user.hasFile(PROOF), 'the command did not run');

  await terminal.killProgram();
  await user.kill(/--managed-daemon/);
  await terminal.open('codex', user.project);
  await terminal.shows(scene.client.ready);
  await sleep(1000);
  await askToRun(scene, 'touch second.txt');
  await readAndPress(scene, 'y', 'after-daemon');
  await until('the second command', () => user.hasFile('second.txt'));
};

/** Codex ends a session a minute after its last subscriber has left, so the pet must not be one. */
export const endsWithItsTerminal: Run = async (scene) => {
  await scene.openClient();
  await askToRun(scene);
  await readCard(scene);
  await scene.cardputer.press('x');
  await scene.lists('shop idle');
  await scene.terminal.submit('/quit');
  const seconds = await until('the session to end', async () => (await scene.status())?.sessions.length === 0, 90);
  return `ended after ${seconds.toFixed(0)} s`;
};

export const hookAnswersWithoutDaemon: Run = async (scene) => {
  const { client, terminal, user } = scene;
  user.edit('.codex/config.toml', withFeature('daemon_auto_start', false));
  await scene.openClient();
  await askToRun(scene);
  await readCard(scene);
  assert.doesNotMatch(await terminal.text(), client.question.shows, 'the card is not from the hook');
  await scene.cardputer.press('y');
  await finishes(scene);
  assert.ok(user.hasFile(PROOF), 'the command did not run');
};
