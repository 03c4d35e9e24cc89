// The words of a typed line. Each is one line on the device.
import type { Language } from '../../spec/settings.ts';

export type LinePurpose = 'reason' | 'ownAnswer' | 'feedback' | 'prompt';

/** What an empty line says. */
export const LINE_HINTS: Record<LinePurpose, Record<Language, string>> = {
  reason: { en: 'Deny it, and say why…', zh: '拒绝，并说明理由…' },
  ownAnswer: { en: 'Your own answer…', zh: '输入你的回答…' },
  feedback: { en: 'Send it back: what should change?', zh: '退回计划：要改什么？' },
  prompt: { en: 'What is next?', zh: '接下来做什么？' },
};

export type LineNote =
  'sending' | 'sent' | 'full' | 'unsure' | 'undelivered' | 'unlinked' | 'requestGone' | 'sessionGone';

export const LINE_NOTES: Record<LineNote, Record<Language, string>> = {
  sending: { en: 'Sending…', zh: '正在发送…' },
  sent: { en: 'It has arrived.', zh: '已送达。' },
  full: { en: 'A line takes 1,000 bytes.', zh: '最多 1000 个字节。' },
  unsure: { en: 'Link lost. It may have arrived.', zh: '连接中断，不确定是否送达。' },
  undelivered: { en: 'Not delivered. Your text is kept.', zh: '未能送达，文字已保留。' },
  unlinked: { en: 'Link lost. Your text is kept.', zh: '连接中断，文字已保留。' },
  requestGone: { en: 'The request has gone. Not sent.', zh: '请求已不在，未发送。' },
  sessionGone: { en: 'The session has gone. Not sent.', zh: '会话已不在，未发送。' },
};
