// Does the device tell the truth about how a turn went?
import assert from 'node:assert/strict';
import { until } from '../until.ts';
import { askToRun, beWelcomed, clearsQuietly, PROOF, type Run } from './steps.ts';

export const wholeTurn: Run = async (scene) => {
  const { cardputer, client, terminal, user } = scene;
  await beWelcomed(scene);
  await terminal.submit(client.promptFor(`touch ${PROOF}`));
  await cardputer.reaches('think');
  await scene.capture('think');
  await cardputer.reaches('wait');
  await terminal.shows(client.question.shows);
  await scene.capture('wait');
  await terminal.press(client.question.yes);
  await cardputer.reaches('celebrate');
  await scene.capture('celebrate');
  await until('the celebration to end', () => !cardputer.isIn('celebrate'));
  assert.ok(user.hasFile(PROOF), 'the command did not run');
  assert.equal(cardputer.timesIn('celebrate'), 1, 'it celebrated more than once');
  return cardputer.states.join(', ');
};

export const escapeWhileThinking: Run = async (scene) => {
  await beWelcomed(scene);
  await scene.terminal.submit('hello');
  await scene.cardputer.reaches('think');
  await scene.terminal.press('Escape');
  return clearsQuietly(scene);
};

export const noInTerminal: Run = async (scene) => {
  await beWelcomed(scene);
  await askToRun(scene);
  await scene.terminal.shows(scene.client.question.shows);
  await scene.terminal.press(scene.client.question.no);
  return clearsQuietly(scene);
};

export const killedWhileAsking: Run = async (scene) => {
  await beWelcomed(scene);
  await askToRun(scene);
  await scene.terminal.killProgram();
  return clearsQuietly(scene);
};

export const modelRefuses: Run = async (scene) => {
  await beWelcomed(scene);
  await scene.terminal.submit('refuse: not today');
  await scene.cardputer.reaches('think');
  const note = await clearsQuietly(scene);
  assert.ok(scene.cardputer.timesIn('error') > 0, 'it showed no error');
  return note;
};
