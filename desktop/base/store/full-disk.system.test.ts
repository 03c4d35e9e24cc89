import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { BUILT_COMMAND, scratchFolder } from '../../dev/testing/commands.ts';
import { describeWith } from '../../dev/testing/needs.ts';

/** Runs a command on a disk of its own, with one file on it and `freeKb` to spare. */
function onSmallDisk(name: string, content: string, freeKb: number, words: string[]) {
  const folder = scratchFolder();
  const script = `mount -t tmpfs -o size=256k none "$HOME" && cd && mkdir -p "\${FILE%/*}" && cat >"$FILE" || exit 9
    head -c 1M /dev/zero >fill 2>/dev/null; truncate -s -${freeKb}K fill
    "$@" >/dev/null; echo "exit $?"; find . -name '*.tmp' -o -path '*/receipts/*'; cat "$FILE"`;
  const env = { PATH: '/usr/bin:/bin', HOME: folder, TWINPET_HOME: `${folder}/pet`, FILE: name };
  const args = ['-rm', 'sh', '-c', script, 'sh', ...BUILT_COMMAND, ...words];
  const { stdout, stderr } = spawnSync('unshare', args, { env, input: content, encoding: 'utf8' });
  return { stdout, stderr: stderr.replace(folder, '~') };
}

const RULES = JSON.stringify({ permissions: { allow: Array(900).fill('Bash(make:*)'), deny: ['Bash(rm:*)'] } });

describeWith(['unshare', 'mount'], 'a disk that is nearly full', () => {
  test.each([
    ['.claude/settings.json', RULES, 16, ['hooks', 'install', 'claude']],
    ['pet/settings.json', '{"size":3}', 0, ['config', 'set', 'sound', 'false']],
    ['pictures/pet.png', 'an older picture', 4, ['snapshot', '--size', '256', '--out', 'pictures/pet.png']],
  ])('is named, and %s stays as it was', (name, content, freeKb, words) => {
    const { stdout, stderr } = onSmallDisk(name, content, freeKb, words);
    expect(stderr).toContain(`${name} (ENOSPC). The disk is full.`);
    expect(stdout).toBe(`exit 1\n${content}`);
  });
});
