export const AGENTS = ['claude', 'codex', 'gemini', 'copilot', 'cursor', 'opencode', 'dsh'] as const;
export type AgentName = (typeof AGENTS)[number];
