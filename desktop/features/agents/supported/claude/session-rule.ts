import { listOf } from '../../approvals/card-for.ts';
import { records, text } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';

interface SessionRule {
  words: string;
  /** Holds only what `words` describes. */
  update: Raw;
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.length > 0 && value.every(text);
}

function ruleOf({ type, behavior, rules, mode, directories }: Raw): SessionRule | undefined {
  if (type === 'addRules' && behavior === 'allow') {
    const kept = records(rules).map(({ toolName, ruleContent }) => ({ toolName, ruleContent }));
    const isClear = kept.every(
      (rule) => text(rule.toolName) && (rule.ruleContent === undefined || text(rule.ruleContent)),
    );
    if (kept.length === 0 || !isClear) return undefined;
    const names = kept.map(({ toolName, ruleContent }) =>
      ruleContent ? `${toolName}(${ruleContent})` : `every use of ${toolName}`,
    );
    return { words: listOf(names), update: { type, rules: kept, behavior } };
  }
  if (type === 'setMode' && mode === 'acceptEdits') {
    return { words: 'all file edits (acceptEdits mode)', update: { type, mode } };
  }
  if (type === 'addDirectories' && isTexts(directories)) {
    return { words: `access to ${listOf(directories)}`, update: { type, directories } };
  }
  return undefined;
}

/** The first suggestion that can be put into words. It is never saved to a settings file, wherever it was meant for. */
export function sessionRuleIn(suggestions: unknown): SessionRule | undefined {
  const rule = records(suggestions).map(ruleOf).find(Boolean);
  return rule && { words: rule.words, update: { ...rule.update, destination: 'session' } };
}
