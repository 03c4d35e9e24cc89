import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeWith } from '../../desktop/dev/testing/needs.ts';
import { PACKAGE_ROOT } from '../../desktop/package-root.ts';

const WORKFLOW = readFileSync(join(PACKAGE_ROOT, '.github/workflows/ci.yml'), 'utf8');

function actionlint(workflow) {
  const { status, stdout, stderr } = spawnSync('actionlint', ['-no-color', '-'], { input: workflow, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

describeWith(['actionlint'], 'the GitHub workflow', () => {
  test('passes actionlint', () => {
    expect(actionlint(WORKFLOW)).toEqual({ status: 0, output: '' });
  });

  test.each([
    ['matrix.os', 'matrix.system', 'property "system" is not defined'],
    ['macos-latest', 'macos-lastest', 'label "macos-lastest" is unknown'],
    ['if-no-files-found', 'if-no-file-found', 'input "if-no-file-found" is not defined'],
  ])('would not pass with %s misspelt', (right, wrong, complaint) => {
    const { status, output } = actionlint(WORKFLOW.replace(right, wrong));
    expect(output).toContain(complaint);
    expect(status).toBe(1);
  });
});
