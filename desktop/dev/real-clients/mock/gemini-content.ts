import type { Protocol } from './reply.ts';

interface Request {
  contents: { parts: { text?: string }[] }[];
}

export const geminiContent: Protocol<Request> = {
  path: /:streamGenerateContent/,

  promptIn: ({ contents }) => contents.at(-1)?.parts.at(-1)?.text,

  events(reply) {
    const call = 'command' in reply ? { tool: 'run_shell_command', input: reply } : reply;
    const part = 'text' in call ? call : { functionCall: { name: call.tool, args: call.input } };
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
  },
};
