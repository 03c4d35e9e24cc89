import type { Words } from '../shell/words.ts';

export const WORDS = {
  title: { en: 'Chat', zh: '聊天' },
  lead: { en: 'One conversation, here and on the Cardputer.', zh: '这里和 Cardputer 上是同一段对话。' },
  conversation: { en: 'The conversation', zh: '对话' },
  hello: { en: 'Say hello', zh: '打个招呼吧' },
  you: { en: 'You', zh: '你' },
  thinking: { en: 'Thinking', zh: '正在想' },
  cut: { en: 'Cut short', zh: '未说完' },
  message: { en: 'Message', zh: '消息' },
  keys: { en: 'Enter sends. Shift+Enter starts a new line. Esc stops.', zh: '回车发送，Shift+回车换行，Esc 停止。' },
  send: { en: 'Send', zh: '发送' },
  stop: { en: 'Stop', zh: '停止' },
  tooLong: {
    en: (most: number) => `A message takes at most ${most} characters.`,
    zh: (most: number) => `一条消息最多 ${most} 个字符。`,
  },
  toSettings: { en: 'Open the settings', zh: '打开设置' },
  forget: { en: 'Forget', zh: '清空' },
  forgetTitle: { en: 'Forget this conversation?', zh: '清空这段对话？' },
  forgetDetail: { en: 'It is deleted from both bodies.', zh: '电脑和设备上的对话都会被删除。' },

  url: { en: 'Address', zh: '地址' },
  urlHint: { en: 'Any OpenAI-compatible server', zh: '任何兼容 OpenAI 的服务' },
  model: { en: 'Model', zh: '模型' },
  key: { en: 'API key', zh: 'API 密钥' },
  keyHint: { en: 'Sent only to that address', zh: '只会发送到上面的地址' },
  keyIsSet: { en: 'Saved, and never shown', zh: '已保存，不会显示' },
  removeKey: { en: 'Remove the key', zh: '删除密钥' },
  tell: { en: 'Tell it about the sessions', zh: '告诉它会话的状态' },
  tellHint: { en: 'Names and status, never commands', zh: '只有名称和状态，不含命令' },
  stall: { en: 'Give up after a silence of', zh: '多久没有响应就放弃' },
} satisfies Words;
