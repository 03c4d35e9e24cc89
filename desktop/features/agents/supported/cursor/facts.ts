import type { Facts } from '../../signals/facts.ts';
import { parsedIfJson, text } from '../../signals/raw.ts';
import type { Raw } from '../../signals/signal.ts';
import { labelOf } from '../../signals/wording.ts';

export function factsOf(raw: Raw): Facts | undefined {
  switch (raw.hook_event_name) {
    case 'beforeSubmitPrompt':
      return { prompt: text(raw.prompt) };
    case 'postToolUse':
    case 'postToolUseFailure':
      return { lastTool: labelOf(raw.tool_name, parsedIfJson(raw.tool_input)) };
    case 'preCompact':
      return { isCompacting: true };
    case 'afterAgentResponse':
      return { reply: text(raw.text), isCompacting: false };
    default:
      return undefined;
  }
}
