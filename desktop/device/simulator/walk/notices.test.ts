// Requests for approval, the list of sessions, and the growth page.
import { walk } from '../../../dev/testing/walk.ts';

/** Longer than the time for which a new question takes no keys. */
const GUARD_MS = 500;
const SHORT = 'api · claude · Bash\nnpm test';
const WITH_RULE = `${SHORT}\n■"Always" allows, for this session: Bash(npm test *)`;
const LONG = [
  'a-project-with-a-very-long-name · codex · apply_patch',
  ...Array.from({ length: 14 }, (_, line) => `+ 第 ${line + 1} 行 of the patch¶`),
  '▸description: A sentence that is too long for one line, and so has to be wrapped.',
].join('\n');
const GROWTH = [
  'Level 7 · Old Salt',
  '■■■□□□□□ 1240 of 1600 XP',
  '112 个任务，31 次会话，相伴 58 小时',
  ...Array.from({ length: 10 }, (_, day) => `03-${20 - day} 09:15  Task ${112 - day} done`),
].join('\n');
const SESSIONS = [
  { name: 'api', agent: 'claude', mark: 'waiting', ageS: 0 },
  { name: 'api', suffix: ' 2', agent: 'codex', mark: 'failed', ageS: 42 },
  { name: 'a-very-long-name-of-a-folder', suffix: ' 12', agent: 'gemini', mark: 'done', ageS: 60 },
  { name: '官网改版', agent: 'copilot', mark: 'running', ageS: 3000 },
  { name: 'middling-name', agent: 'opencode', mark: 'running', ageS: 3600 },
  { name: 'docs', agent: 'cursor', mark: 'idle', ageS: 80_000 },
  { name: 'infra', agent: 'claude', mark: 'idle', ageS: 86_400 },
  { name: 'old', agent: 'claude', mark: 'idle', ageS: 99 * 86_400 },
  { name: 'last', mark: 'idle', ageS: 5 },
];

const linked = (device) => device.paired().start().link();
const ask = (device, id, text, terms = {}) => device.tellText('card', text, { id, whole: true, ...terms });
function list(device, sessions, counts = {}) {
  for (const [index, row] of sessions.entries())
    device.tell('row', { total: sessions.length, index, tag: index + 1, ...row, ...counts });
  return device;
}

walk('approval', {
  short(device) {
    ask(linked(device), 1, SHORT).see('card', 100).press('y').see('too soon', GUARD_MS).press('a').see('no rule');
    device.tell('card', { id: 1, others: 12 }).see('others').press('y').see('allowed');
    ask(device, 2, WITH_RULE, { rule: true, others: 1 }).see('with rule', GUARD_MS).press('a').see('always');
    ask(device, 3, SHORT).run(GUARD_MS).press('n').see('denied');
    ask(device, 4, SHORT).tell('card', { id: 0 }).see('withdrawn');
  },
  long(device) {
    ask(linked(device), 1, LONG).see('top', GUARD_MS).press('y', 'down').see('a line down');
    device.press('right').see('a page down').press('right', 'right').see('end').press('left', 'up').see('read');
    ask(device, 2, LONG, { whole: false }).see('too long', GUARD_MS).repeat(3, 'right').press('y').see('no yes');
  },
  banner(device) {
    ask(linked(device), 1, SHORT).run(GUARD_MS).press('esc').see('put off').press('fn+enter').see('opened');
    ask(device, 2, LONG, { later: true, others: 3 }).see('long title and others');
    device.press('o').see('over motions').press('esc', 'l').see('over sessions').press('esc', 'tab');
    ask(device, 3, SHORT).see('in chat').press('fn+enter').see('opened in chat').tell('card', { id: 0 });
    device.press('tab', 's');
    ask(device, 4, SHORT).see('card in setup').tell('card', { id: 0 }).press('down', 'down', 'enter');
    ask(device, 5, SHORT).see('while typing in setup');
  },
});

walk('sessions', {
  empty(device) {
    device.paired().start().press('l').see('not linked').link().see('linked').press('l').see('closed');
  },
  list(device) {
    list(linked(device), SESSIONS).press('l').see('top').press('down').see('second').press('right').see('no page');
    device.repeat(8, 'down').see('end').repeat(6, 'up').see('back up').see('older', 20_000);
    list(device, SESSIONS.toReversed(), { total: 40 }).see('reordered and more');
    list(device, SESSIONS.slice(0, 2)).see('fewer').unlink().see('link lost').press('esc').see('closed');
  },
  attention(device) {
    list(linked(device), SESSIONS.slice(0, 1)).see('waiting');
    list(device, SESSIONS.slice(1)).see('failed and one more').press('h').see('not over help').press('q');
    list(device, SESSIONS.slice(2), { total: 40, wanting: 30 }).see('done and many more');
    list(device, SESSIONS.slice(3)).see('none');
  },
});

walk('growth', {
  page(device) {
    linked(device).press('g').see('empty').tellText('growth', GROWTH).see('filled');
    device.press('down').see('a line down').press('right', 'right').see('end').press('left').see('a page up');
    device.press('g').see('closed').unlink().press('g').see('kept while alone').press('esc').see('closed again');
  },
});
