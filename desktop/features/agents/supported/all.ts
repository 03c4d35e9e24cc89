import type { AgentName } from '../names.ts';
import type { Adapter } from '../signals/signal.ts';
import { claude } from './claude/adapter.ts';
import { codex } from './codex/adapter.ts';
import { copilot } from './copilot/adapter.ts';
import { cursor } from './cursor/adapter.ts';
import { dsh } from './dsh/adapter.ts';
import { gemini } from './gemini/adapter.ts';
import { opencode } from './opencode/adapter.ts';
import { watch } from './watch.ts';

export type Reporter = AgentName | 'watch';

export const ADAPTERS: Record<Reporter, Adapter> = { claude, codex, gemini, copilot, cursor, opencode, dsh, watch };
