import type { AgentName } from '../names.ts';
import type { Adapter } from '../signal.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { dsh } from './dsh.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';
import { watch } from './watch.ts';

export type Reporter = AgentName | 'watch';

export const ADAPTERS: Record<Reporter, Adapter> = { claude, codex, gemini, copilot, cursor, opencode, dsh, watch };
