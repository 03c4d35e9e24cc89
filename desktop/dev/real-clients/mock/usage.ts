// What the mock model says of usage, so that a check can find the same figures in the pet.

export const USED = { tokens: 50_000, fiveHourPercent: 42, weeklyPercent: 7 };

const nowS = Math.round(Date.now() / 1000);
export const RESETS_AT = { fiveHour: nowS + 3 * 3600, weekly: nowS + 3 * 86_400 };

/** Anthropic's and OpenAI's. Each client ignores the other's. */
export const LIMIT_HEADERS = {
  'anthropic-ratelimit-unified-status': 'allowed',
  'anthropic-ratelimit-unified-5h-utilization': USED.fiveHourPercent / 100,
  'anthropic-ratelimit-unified-5h-reset': RESETS_AT.fiveHour,
  'anthropic-ratelimit-unified-7d-utilization': USED.weeklyPercent / 100,
  'anthropic-ratelimit-unified-7d-reset': RESETS_AT.weekly,
  'x-codex-primary-used-percent': USED.weeklyPercent,
  'x-codex-primary-window-minutes': 10_080,
  'x-codex-primary-reset-at': RESETS_AT.weekly,
  'x-codex-secondary-used-percent': USED.fiveHourPercent,
  'x-codex-secondary-window-minutes': 300,
  'x-codex-secondary-reset-at': RESETS_AT.fiveHour,
};
