// The words of requests and of the session list.
import type { SessionMark } from '../../spec/notices.ts';
import type { Language } from '../../spec/settings.ts';

export type NoticePhrase =
  | 'allow'
  | 'always'
  | 'deny'
  | 'alwaysMeans'
  | 'inFolder'
  | 'because'
  | 'answerKeys'
  | 'answerKeysWithRule'
  | 'readOn'
  | 'tooLong'
  | 'openRequest'
  | 'sessions'
  | 'noSessions'
  | 'notLinked'
  | 'sessionKeys'
  | 'backKey'
  | 'clickToDismiss'
  | 'noGrowth'
  | 'growthKeys'
  | 'doNotDisturb';

export const NOTICE_PHRASES: Record<NoticePhrase, Record<Language, string>> = {
  allow: { en: 'Allow', zh: '允许' },
  always: { en: 'Always', zh: '总是' },
  deny: { en: 'Deny', zh: '拒绝' },
  alwaysMeans: { en: '"Always" allows, for this session: ', zh: '“总是”将在本次会话中允许：' },
  inFolder: { en: 'In the folder ', zh: '所在文件夹：' },
  because: { en: 'It asks because: ', zh: '询问原因：' },
  answerKeys: { en: 'Y: allow   N: deny   Esc: later', zh: 'Y：允许   N：拒绝   Esc：稍后' },
  answerKeysWithRule: { en: 'Y: allow   A: always   N: deny', zh: 'Y：允许   A：总是   N：拒绝' },
  readOn: { en: '↓ Read to the end   N: deny', zh: '↓ 请读到末尾   N：拒绝' },
  tooLong: { en: 'Too long to allow here.   N: deny', zh: '太长，无法在此允许。  N：拒绝' },
  openRequest: { en: 'Fn+Enter: ', zh: 'Fn+回车：' },
  sessions: { en: 'Sessions', zh: '会话' },
  noSessions: { en: 'None.', zh: '没有会话。' },
  notLinked: { en: 'Not linked. The desktop keeps the list of sessions.', zh: '未连接。会话列表保存在电脑上。' },
  sessionKeys: { en: 'Enter: dismiss   Esc: back', zh: '回车：清除   Esc：返回' },
  backKey: { en: 'Esc: back', zh: 'Esc：返回' },
  clickToDismiss: { en: 'A click dismisses one.', zh: '点击一行即可清除。' },
  noGrowth: {
    en: 'Growth\nThe desktop keeps the ledger, and has not been linked yet.',
    zh: '成长\n成长记录保存在电脑上，目前尚未连接。',
  },
  growthKeys: { en: '↑↓: scroll   Esc: back', zh: '↑↓：滚动   Esc：返回' },
  doNotDisturb: { en: 'Do not disturb', zh: '勿扰' },
};

export const MARK_PHRASES: Record<SessionMark, Record<Language, string>> = {
  waiting: { en: 'waiting', zh: '等你' },
  failed: { en: 'failed', zh: '失败' },
  done: { en: 'done', zh: '完成' },
  running: { en: 'running', zh: '运行中' },
  idle: { en: 'idle', zh: '空闲' },
};
