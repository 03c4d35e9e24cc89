import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Rig } from '../../dev/testing/agents.ts';
import type { Raw } from './signals/signal.ts';
import type { Reporter } from './supported/all.ts';

/** Copilot leaves an event's name out, so it is told here by the first of these fields that it has. */
const COPILOT_EVENTS = Object.entries({
  hookName: 'permissionRequest',
  source: 'sessionStart',
  prompt: 'userPromptSubmitted',
  toolResult: 'postToolUse',
  toolArgs: 'preToolUse',
  notification_type: 'notification',
  stopReason: 'agentStop',
  errorContext: 'errorOccurred',
});

// Where a turn is left open, no hook tells of its end: `liveness/` finds that.
test.each([
  ['claude-api-error', 'turn-start turn-fail'],
  ['claude-background-shell', 'turn-start ask answer turn-end'],
  ['claude-compact', 'session-resume'],
  ['claude-denied-by-hook', 'turn-start ask turn-end'],
  ['claude-esc-while-thinking', 'turn-start turn-cancel'],
  ['claude-no-in-terminal', 'session-start turn-start ask turn-cancel'],
  ['claude-session-rule', 'turn-start ask answer turn-end turn-start turn-end'],
  ['claude-subagent', 'turn-start turn-end'],
  ['claude-yes-then-esc', 'session-start turn-start ask turn-cancel'],
  ['codex-allowed-by-hook', 'session-start turn-start ask answer turn-end'],
  ['codex-api-error', 'turn-start'],
  ['codex-esc-while-thinking', 'turn-start turn-cancel'],
  ['codex-no-in-terminal', 'turn-start ask turn-cancel'],
  ['copilot-allowed-in-terminal', 'session-start turn-start ask answer turn-end'],
  ['copilot-api-error', 'turn-start turn-fail'],
  ['copilot-no-in-terminal', 'turn-start ask'],
  ['copilot-plain-turn', 'turn-start turn-end'],
  ['gemini-allowed-in-terminal', 'session-start turn-start ask answer turn-end'],
  ['gemini-api-error', 'turn-start turn-fail'],
  ['gemini-no-in-terminal', 'turn-start ask'],
  ['gemini-plain-turn', 'turn-start turn-end'],
  ['gemini-yes-then-esc', 'turn-start ask answer'],
])('the real events of %s give: %s', async (name, events) => {
  const rig = new Rig();
  const lines = readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  for (const raw of lines.map((line): Raw => JSON.parse(line))) {
    await rig.send(name.split('-')[0] as Reporter, raw, { event: COPILOT_EVENTS.find(([field]) => field in raw)?.[1] });
    await rig.pass(100);
  }
  expect(rig.events.join(' ')).toBe(events);
});
