// What the daemon asks of its clients, as cards, and the owner's replies as it takes them.
import { cardFor, listOf } from '../../../approvals/card-for.ts';
import { answersIn, questionCards } from '../../../approvals/choices.ts';
import type { Reply } from '../../../approvals/question.ts';
import { record, records, text } from '../../../signals/raw.ts';
import type { Card, Raw } from '../../../signals/signal.ts';
import type { Message } from './connection.ts';

/** One request: its cards, and the response that the replies to them make. */
export interface Form {
  cards: Card[];
  resultOf(replies: Reply[]): Raw;
}

const DECISIONS = { allow: 'accept', always: 'acceptForSession', deny: 'decline', choose: 'decline' };
/** These change nothing about what a yes allows. The folder has a line of its own. */
const BOOKKEEPING = [
  'threadId',
  'turnId',
  'itemId',
  'approvalId',
  'startedAtMs',
  'cwd',
  'commandActions',
  'availableDecisions',
  'proposedExecpolicyAmendment',
  'proposedNetworkPolicyAmendments',
];
const USUAL: Raw = { kind: 'command', environmentId: 'local' };

const QUOTED = /'([^']*)'|"((?:[^"\\]|\\.)*)"/gs;
const IN_SYSTEM_SHELL = /^(\/(?:usr\/)?bin\/(?:ba|z)?sh -l?c) ((?:'[^']*'|"(?:[^"\\]|\\.)*"|[\w@%+=:,./-])+)$/s;

/** All that the request says, with fields that a later Codex may add. Its reason is the model's description. */
function inputOf({ reason, ...params }: Raw): Raw {
  const telling = Object.entries({ description: reason, ...params }).filter(
    ([key, value]) => value !== null && value !== undefined && value !== USUAL[key] && !BOOKKEEPING.includes(key),
  );
  return Object.fromEntries(telling);
}

/** Codex quotes the model's command for a shell. Any other form of it is shown as it comes. */
function unwrapped(command: unknown): Raw {
  const [, shell, word] = IN_SYSTEM_SHELL.exec(text(command) ?? '') ?? [];
  if (!shell) return {};
  return {
    command: word.replace(QUOTED, (_, single, double) => single ?? double.replace(/\\([$`"\\])/g, '$1')),
    shell,
  };
}

function permission(card: Card | undefined, rule: string | undefined, resultOf: (reply: Reply) => Raw): Form {
  return { cards: card ? [{ ...card, rule }] : [], resultOf: ([reply]) => resultOf(reply) };
}

function decisionOf({ answer }: Reply): Raw {
  return { decision: DECISIONS[answer] };
}

function commandForm(params: Raw): Form {
  const offered: unknown[] = Array.isArray(params.availableDecisions) ? params.availableDecisions : ['accept'];
  const input = { ...inputOf(params), ...unwrapped(params.command) };
  const host = text(record(params.networkApprovalContext).host);
  const isShowable = offered.includes('accept') && (host ?? text(params.command)) !== undefined;
  // Where Codex would keep a rule for good, it also keeps the command for the session.
  const mayRemember = offered.some((each) => each === DECISIONS.always || record(each).acceptWithExecpolicyAmendment);
  const card = isShowable ? cardFor(host ? 'network' : 'Bash', input) : undefined;
  return permission(card, mayRemember ? (host ?? 'this exact command') : undefined, decisionOf);
}

/** One file's part of a patch, as the model writes it. A whole file comes as its bare content. */
function patchOf({ path, kind, diff }: Raw): string[] | undefined {
  if (typeof path !== 'string' || typeof diff !== 'string') return undefined;
  const { type, move_path } = record(kind);
  const lines = (body: string): string[] => (body ? body.replace(/\n$/, '').split('\n') : []);
  if (type === 'add') return [`*** Add File: ${path}`, ...lines(diff).map((line) => `+${line}`)];
  if (type === 'delete') return [`*** Delete File: ${path}`];
  if (type !== 'update') return undefined;
  if (!move_path) return [`*** Update File: ${path}`, ...lines(diff)];
  const note = `\n\nMoved to: ${move_path}`;
  const change = diff.endsWith(note) ? diff.slice(0, -note.length) : diff;
  return [`*** Update File: ${path}`, `*** Move to: ${move_path}`, ...lines(change)];
}

function fileChangeForm(params: Raw, changes: Raw[]): Form {
  const parts = changes.map(patchOf);
  const command = ['*** Begin Patch', ...parts.flat(), '*** End Patch'].join('\n');
  const isWhole = parts.length > 0 && parts.every(Boolean);
  const paths = changes.flatMap(({ path, kind }) => [path, record(kind).move_path ?? []].flat().map(String));
  const card = isWhole ? cardFor('apply_patch', { ...inputOf(params), command }) : undefined;
  return permission(card, `apply_patch(${listOf(paths)})`, decisionOf);
}

function permissionsForm(params: Raw): Form {
  const { permissions, ...rest } = params;
  const card = cardFor('request_permissions', { ...inputOf(record(permissions)), ...inputOf(rest) });
  return permission(card, 'these permissions', ({ answer }) => ({
    permissions: answer === 'deny' ? {} : permissions,
    scope: answer === 'always' ? 'session' : 'turn',
  }));
}

/** Codex asks about a tool of an MCP server with an empty form. A server's own forms are left to the terminal. */
function mcpToolForm({ mode, serverName, message, requestedSchema, _meta }: Raw): Form {
  const { codex_approval_kind, tool_name, tool_params, persist } = record(_meta);
  const isEmpty = mode === 'form' && Object.keys(record(record(requestedSchema).properties)).length === 0;
  const tool = [serverName, tool_name].filter(text).join('.');
  const card = isEmpty && codex_approval_kind === 'mcp_tool_call' ? cardFor(tool, tool_params ?? {}) : undefined;
  const rule = [persist].flat().includes('session') ? `${tool}(*)` : undefined;
  return permission(card && { ...card, reason: text(message) }, rule, ({ answer }) => ({
    action: answer === 'deny' ? 'decline' : 'accept',
    content: null,
    _meta: answer === 'always' ? { persist: 'session' } : null,
  }));
}

function questionsForm(params: Raw): Form {
  const questions = records(params.questions).map((each): Raw => ({ ...each, options: each.options ?? [] }));
  // A card would show a secret as it is typed.
  const isShowable = questions.every(({ id, isSecret }) => text(id) && !isSecret);
  const takesWords = ({ isOther, options }: Raw): boolean => isOther === true || records(options).length === 0;
  return {
    cards: isShowable ? questionCards(questions, (each) => ({ offersTyping: takesWords(each) })) : [],
    resultOf(replies) {
      const answered = replies[0].answer === 'deny' ? [] : questions;
      const answers = answered.map((each, index) => [each.id, { answers: answersIn(replies[index], each) }]);
      return { answers: Object.fromEntries(answers) };
    },
  };
}

/** Nothing for a request that is meant for the terminal's program. An edit's request only names its `changes`. */
export function formOf({ method, params }: Message, changes: Raw[] = []): Form | undefined {
  switch (method) {
    case 'item/commandExecution/requestApproval':
      return commandForm(params);
    case 'item/fileChange/requestApproval':
      return fileChangeForm(params, changes);
    case 'item/permissions/requestApproval':
      return permissionsForm(params);
    case 'mcpServer/elicitation/request':
      return mcpToolForm(params);
    case 'item/tool/requestUserInput':
      return questionsForm(params);
    default:
      return undefined;
  }
}
