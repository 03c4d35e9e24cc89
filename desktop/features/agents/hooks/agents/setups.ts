import type { AgentName } from '../../names.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { dsh } from './dsh.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';
import type { Setup, Wishes } from './setup.ts';

export const SETUPS: Record<AgentName, (wishes: Wishes) => Setup> = {
  claude,
  codex,
  gemini,
  copilot,
  cursor,
  opencode,
  dsh,
};
