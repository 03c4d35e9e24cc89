import type { Protocol } from './reply.ts';
import { USED } from './usage.ts';

interface Request {
  input: { role?: string; content?: { text?: string; encrypted_content?: string }[] }[];
}

/** Such as `collaboration.spawn_agent`. */
function named(tool: string): { name: string; namespace?: string } {
  const [name, namespace] = tool.split('.').reverse();
  return { name, namespace };
}

export const openaiResponses: Protocol<Request> = {
  path: /^\/v1\/responses/,

  promptIn({ input }) {
    const part = input.findLast(({ role }) => role !== 'developer')?.content?.at(-1);
    // A subagent is given its task in the second form.
    return part?.text ?? part?.encrypted_content;
  },

  events(reply, id) {
    // Asking to leave the sandbox is what makes Codex ask its user.
    const escalated = { sandbox_permissions: 'require_escalated', justification: 'May I run this?' };
    const call = 'command' in reply ? { tool: 'exec_command', input: { cmd: reply.command, ...escalated } } : reply;
    const item =
      'text' in call
        ? { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text: call.text }] }
        : { type: 'function_call', call_id: `call_${id}`, ...named(call.tool), arguments: JSON.stringify(call.input) };
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      {
        type: 'response.completed',
        response: { id, usage: { input_tokens: USED.tokens - 1, output_tokens: 1, total_tokens: USED.tokens } },
      },
    ];
  },
};
