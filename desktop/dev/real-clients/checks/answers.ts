// Do questions, plans, reasons and X on the device reach Claude Code and its model?
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Key } from '../../../../shared/spec/keyboard.ts';
import { CHOICES } from '../clients/client.ts';
import { modelReads } from '../mock/heard.ts';
import { call } from '../mock/reply.ts';
import type { Scene } from '../scene.ts';
import { until } from '../until.ts';
import { askToRun, beWelcomed, clearsQuietly, PROOF, READING_MS, type Run, TURN_ENDED } from './steps.ts';

const DATABASE = { question: 'Which database?', header: 'Database', multiSelect: false, options: CHOICES };
const CHECKS = {
  question: 'Which checks?',
  header: 'Checks',
  multiSelect: true,
  options: ['Lint', 'Types', 'Tests'].map((label) => ({ label, description: `Run the ${label.toLowerCase()}` })),
};
const PLAN = '# Add a basket\n\n1. Write the test.\n2. Make it pass.\n';

export async function readCard(scene: Scene, name = 'card'): Promise<void> {
  await until('a card', () => scene.cardputer.hasCard());
  await sleep(READING_MS);
  await scene.capture(name);
  // To its end.
  await scene.cardputer.press('right');
}

/** R, the words and Enter. They hold every letter that answers a card. */
export async function typeLine(scene: Scene, words: string): Promise<void> {
  await scene.cardputer.press('r');
  await scene.cardputer.type(words);
  await scene.capture('typed');
  await scene.cardputer.press('enter');
}

export async function finishes(scene: Scene): Promise<void> {
  await scene.lists('shop done');
  assert.ok(!(await scene.cardputer.hasCard()), 'the card stayed');
}

async function askQuestions(scene: Scene, ...questions: object[]): Promise<void> {
  await scene.openClient();
  await scene.terminal.submit(call('AskUserQuestion', { questions }));
  await readCard(scene);
}

export const digitChooses: Run = async (scene) => {
  await askQuestions(scene, DATABASE);
  await scene.cardputer.press('2');
  await modelReads(/"Which database\?"="SQLite"/);
  await finishes(scene);
};

export const severalInTurn: Run = async (scene) => {
  await askQuestions(scene, DATABASE, CHECKS);
  await scene.cardputer.press('1');
  await sleep(READING_MS);
  await readCard(scene, 'second');
  await scene.cardputer.type('3212');
  await scene.capture('chosen');
  await scene.cardputer.press('enter');
  await modelReads(/"Which database\?"="Postgres", "Which checks\?"="Lint, Tests"/);
  await finishes(scene);
};

export const typedAnswer: Run = async (scene) => {
  await askQuestions(scene, DATABASE);
  await typeLine(scene, 'Any 1 except Redis');
  await modelReads(/"Which database\?"="Any 1 except Redis"/);
  await finishes(scene);
};

export const questionInTerminal: Run = async (scene) => {
  await askQuestions(scene, DATABASE);
  await scene.terminal.press('Enter');
  await modelReads(/"Which database\?"="Postgres"/);
  await finishes(scene);
};

/** Its user reaches plan mode through the mode that accepts edits. The model keeps its plan in a file. */
async function proposePlan(scene: Scene): Promise<void> {
  const { terminal } = scene;
  await scene.openClient();
  await terminal.press('BTab');
  await terminal.press('BTab');
  await terminal.shows(/plan mode on/);
  await terminal.submit('hello');
  const path = await modelReads(/\/\S+\/plans\/[\w-]+\.md/);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, PLAN);
  await scene.lists('shop done');
  await terminal.submit(call('ExitPlanMode', {}));
  await readCard(scene);
}

async function approvePlanAndEdit(scene: Scene, key: Key): Promise<void> {
  await proposePlan(scene);
  await scene.cardputer.press(key);
  await modelReads(/User has approved your plan/);
  await finishes(scene);
  await scene.terminal.submit(call('Write', { file_path: join(scene.user.project, PROOF), content: 'x' }));
}

export const planApproved: Run = async (scene) => {
  await approvePlanAndEdit(scene, 'y');
  await scene.lists('shop waiting');
  assert.ok(!scene.user.hasFile(PROOF), 'the edit was made unasked');
};

export const planAcceptsEdits: Run = async (scene) => {
  await approvePlanAndEdit(scene, 'a');
  await until('the edit', () => scene.user.hasFile(PROOF));
};

export const planSentBack: Run = async (scene) => {
  await proposePlan(scene);
  await typeLine(scene, 'Say why, and fix the index');
  await modelReads(/Their feedback: Say why, and fix the index/);
  await finishes(scene);
  await scene.terminal.submit(call('ExitPlanMode', {}));
  await readCard(scene, 'again');
  await scene.cardputer.press('n');
  await modelReads(/The user refused this in Twinpet/);
  await finishes(scene);
  assert.match(await scene.terminal.text(), /plan mode on/, 'it left plan mode');
};

export const reasonReachesModel: Run = async (scene) => {
  await scene.openClient();
  await askToRun(scene);
  await readCard(scene);
  await typeLine(scene, 'Not yet: ask Max');
  await modelReads(/Their reason: Not yet: ask Max/);
  await finishes(scene);
  assert.ok(!scene.user.hasFile(PROOF), 'the command ran');
};

export const stopOnDevice: Run = async (scene) => {
  const { cardputer, terminal, user } = scene;
  await beWelcomed(scene);
  await askToRun(scene);
  await readCard(scene);
  await cardputer.press('x');
  const note = await clearsQuietly(scene);
  await scene.lists('shop idle');
  const afterPrompt = (await terminal.text()).split(PROOF).slice(1).join();
  assert.doesNotMatch(afterPrompt, TURN_ENDED, 'the turn went on');
  assert.ok(!user.hasFile(PROOF), 'the command ran');
  await terminal.submit('hello');
  await cardputer.reaches('celebrate');
  return note;
};
