import { expect, test } from 'vitest';
import { formOf } from './forms.ts';

const IDS = { threadId: 't', turnId: 'u', itemId: 'i', startedAtMs: 1 };
const form = (method, params, changes?) => formOf({ method, params: { ...IDS, ...params } }, changes);
const command = (params) => form('item/commandExecution/requestApproval', params);
const results = (each) => ['allow', 'always', 'deny'].map((answer) => each.resultOf([{ answer }]));

test("a command's request, as the real daemon sends it, is a card that offers to remember it", () => {
  const request = command({
    kind: 'command',
    environmentId: 'local',
    reason: 'May I run this?',
    command: "/bin/bash -lc 'touch a.txt'",
    cwd: '/work/api',
    commandActions: [{ type: 'unknown', command: 'touch a.txt' }],
    proposedExecpolicyAmendment: ['touch', 'a.txt'],
    availableDecisions: ['accept', { acceptWithExecpolicyAmendment: { execpolicy_amendment: ['touch'] } }, 'cancel'],
  });
  const fields = ['description: May I run this?', 'shell: /bin/bash -lc'];
  expect(request.cards).toEqual([{ tool: 'Bash', detail: 'touch a.txt', fields, rule: 'this exact command' }]);
  expect(results(request).map(({ decision }) => decision)).toEqual(['accept', 'acceptForSession', 'decline']);
});

test.each([
  ['/bin/zsh -lc ls', 'ls'],
  [String.raw`/bin/sh -c "echo 'a' \"b\" \\ \n"' $HOME'`, String.raw`echo 'a' "b" \ \n $HOME`],
  ["/bin/bash -lc 'a\nb'", 'a\nb'],
  ["/tmp/bash -lc 'ls'", "/tmp/bash -lc 'ls'"],
  ["/bin/bash -lc 'ls' 'more'", "/bin/bash -lc 'ls' 'more'"],
  ["/bin/bash -lc 'ls';rm", "/bin/bash -lc 'ls';rm"],
])('the command %s is shown as %s', (sent, shown) => {
  expect(command({ command: sent }).cards[0].detail).toBe(shown);
});

test('a card shows whatever else a yes would allow, and offers no rule that Codex does not', () => {
  const more = { environmentId: 'prod', additionalPermissions: { network: { enabled: true } }, newField: 1 };
  expect(command({ command: 'ls', availableDecisions: ['accept', 'cancel'], ...more }).cards).toEqual([
    {
      tool: 'Bash',
      detail: 'ls',
      fields: ['environmentId: prod', 'additionalPermissions = {"network":{"enabled":true}}', 'newField = 1'],
    },
  ]);
});

test('a request for the network names its host', () => {
  const networkApprovalContext = { host: 'example.com', protocol: 'https' };
  const [card] = command({
    command: null,
    networkApprovalContext,
    availableDecisions: ['accept', 'acceptForSession'],
  }).cards;
  expect(card).toMatchObject({
    tool: 'network',
    fields: [expect.stringContaining('example.com')],
    rule: 'example.com',
  });
});

test("an edit's card is the whole patch", () => {
  const [card] = form('item/fileChange/requestApproval', { reason: null, grantRoot: '/srv' }, [
    { path: '/new', kind: { type: 'add' }, diff: 'one\n*** End Patch\n' },
    { path: '/a', kind: { type: 'update', move_path: '/b' }, diff: '@@ -1 +1 @@\n-x\n+y\n\n\nMoved to: /b' },
    { path: '/old', kind: { type: 'delete' }, diff: 'gone\n' },
  ]).cards;
  expect(card.detail.split('\n').slice(1, -1)).toEqual([
    ...['*** Add File: /new', '+one', '+*** End Patch'],
    ...['*** Update File: /a', '*** Move to: /b', '@@ -1 +1 @@', '-x', '+y'],
    '*** Delete File: /old',
  ]);
  expect([card.fields, card.rule]).toEqual([['grantRoot: /srv'], 'apply_patch(/new, /a, /b, /old)']);
});

test('permissions are granted for the turn, for the session, or not at all', () => {
  const permissions = { network: { enabled: true }, fileSystem: null };
  const request = form('item/permissions/requestApproval', { reason: 'To fetch', permissions });
  expect(request.cards[0].fields).toEqual(['network = {"enabled":true}', 'description: To fetch']);
  expect(results(request)).toEqual([
    { permissions, scope: 'turn' },
    { permissions, scope: 'session' },
    { permissions: {}, scope: 'turn' },
  ]);
});

const MCP_TOOL = {
  serverName: 'db',
  mode: 'form',
  message: 'Allow it?',
  requestedSchema: { type: 'object', properties: {} },
  _meta: {
    codex_approval_kind: 'mcp_tool_call',
    persist: ['session', 'always'],
    tool_name: 'drop',
    tool_params: { table: 'users' },
  },
};

test("an MCP server's tool is allowed at most for the session", () => {
  const request = form('mcpServer/elicitation/request', MCP_TOOL);
  expect(request.cards).toMatchObject([{ tool: 'db.drop', fields: ['table: users'], rule: 'db.drop(*)' }]);
  expect(results(request).map(({ action, _meta }) => [action, _meta])).toEqual([
    ['accept', null],
    ['accept', { persist: 'session' }],
    ['decline', null],
  ]);
});

const QUESTION = { id: 'db', header: 'DB', question: 'Which?', isOther: false, options: [{ label: 'SQLite' }] };

test('a question takes typed words only if Codex does, and a refusal answers none', () => {
  const request = form('item/tool/requestUserInput', {
    questions: [QUESTION, { ...QUESTION, id: 'b', options: null }],
  });
  expect(request.cards.map(({ offersTyping }) => offersTyping)).toEqual([false, true]);
  expect(request.resultOf([{ answer: 'deny' }])).toEqual({ answers: {} });
});

test.each([
  ['a command that cannot simply be accepted', command({ command: 'ls', availableDecisions: ['cancel'] })],
  ['a request that names no command', command({ command: null })],
  ['an edit whose changes are not known', form('item/fileChange/requestApproval', {})],
  ['a change of an unknown kind', form('item/fileChange/requestApproval', {}, [{ path: '/a', kind: {}, diff: '' }])],
  ['a secret', form('item/tool/requestUserInput', { questions: [QUESTION, { ...QUESTION, isSecret: true }] })],
  ["a server's own form", form('mcpServer/elicitation/request', { ...MCP_TOOL, _meta: null })],
  [
    'a form with fields',
    form('mcpServer/elicitation/request', { ...MCP_TOOL, requestedSchema: { properties: { a: {} } } }),
  ],
])('%s is left to the terminal', (_, request) => {
  expect(request.cards).toEqual([]);
});
