import type { AgentName } from '../../names.ts';
import { claude } from '../../supported/claude/hooks.ts';
import { codex } from '../../supported/codex/hooks.ts';
import { copilot } from '../../supported/copilot/hooks.ts';
import { cursor } from '../../supported/cursor/hooks.ts';
import { dsh } from '../../supported/dsh/hooks.ts';
import { gemini } from '../../supported/gemini/hooks.ts';
import { opencode } from '../../supported/opencode/hooks.ts';
import type { HookOptions, HookSetup } from '../setup.ts';

export const SETUPS: Record<AgentName, (wishes: HookOptions) => HookSetup> = {
  claude,
  codex,
  gemini,
  copilot,
  cursor,
  opencode,
  dsh,
};
