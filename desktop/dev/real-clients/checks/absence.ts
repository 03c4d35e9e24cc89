// Is the client left in peace when there is no pet?
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import type { Scene } from '../scene.ts';
import { PROOF, type Run, TURN_ENDED } from './steps.ts';

const COMPLAINT = /^.*(hook.*(error|fail|timed out|exit)|(error|fail).*hook).*$/im;

async function worksUndisturbed(scene: Scene): Promise<undefined> {
  const { client, terminal, user } = scene;
  await scene.openClient();
  await terminal.submit(client.promptFor(`touch ${PROOF}`));
  await terminal.shows(client.question.shows);
  assert.ok(!user.hasFile(PROOF), 'the command ran unasked');
  await terminal.press(client.question.yes);
  await terminal.shows(TURN_ENDED);
  assert.ok(user.hasFile(PROOF), 'the command did not run');
  await scene.capture('finished');
  const complaint = COMPLAINT.exec(await terminal.text());
  assert.ok(!complaint, `the client says: ${complaint?.[0]}`);
}

export const petClosed: Run = async (scene) => {
  await scene.closePet();
  return worksUndisturbed(scene);
};

export const petDeleted: Run = async (scene) => {
  await scene.closePet();
  scene.cardputer.stop();
  rmSync(scene.user.petHome.folder, { recursive: true });
  return worksUndisturbed(scene);
};
