import type { ChatEnding } from '../../../shared/spec/chat.ts';
import type { Phrase, Words } from '../shell/words.ts';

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
  unreadable: {
    en: 'The saved conversation cannot be read, so this one is not being saved. Forget starts afresh.',
    zh: '无法读取已保存的对话，所以当前的对话不会被保存。点“清空”可以重新开始。',
  },
  unwritable: {
    en: 'This conversation could not be saved. Check that the disk has room.',
    zh: '这段对话没能保存，请检查磁盘是否还有空间。',
  },

  url: { en: 'Address', zh: '地址' },
  urlHint: { en: 'Any OpenAI-compatible server', zh: '任何兼容 OpenAI 的服务' },
  model: { en: 'Model', zh: '模型' },
  key: { en: 'API key', zh: 'API 密钥' },
  keyHint: { en: 'Sent only to that address', zh: '只会发送到上面的地址' },
  keyIsSet: { en: 'Saved, and never shown', zh: '已保存，不会显示' },
  noKey: { en: 'That is no key.', zh: '这不是密钥。' },
  noNewKey: {
    en: 'That is no key, so the saved one stays. The button beside this box removes it.',
    zh: '这不是密钥，已保存的密钥保持不变。要删除它，请用旁边的按钮。',
  },
  removeKey: { en: 'Remove the key', zh: '删除密钥' },
  tell: { en: 'Tell it about the sessions', zh: '告诉它会话的状态' },
  tellHint: { en: 'Names and status, never commands', zh: '只有名称和状态，不含命令' },
  stall: { en: 'Give up after a silence of', zh: '多久没有响应就放弃' },
} satisfies Words;

/** The device names these settings by their keys, and the page by its own labels. */
export const CURED_BY_SETTINGS: Partial<Record<ChatEnding, Phrase>> = {
  noEndpoint: { en: "Set the model's Address first.", zh: '请先设置模型的“地址”。' },
  badSettings: { en: 'The settings for chat cannot be read.', zh: '无法读取聊天的设置。' },
  noModel: { en: 'This server needs the name of a Model.', zh: '这个服务需要填写“模型”。' },
  unreachable: { en: 'Cannot reach the model. Check the Address.', zh: '连不上模型，请检查“地址”。' },
  unauthorized: { en: 'Key refused. Check the API key.', zh: '密钥被拒绝，请检查“API 密钥”。' },
  notFound: { en: 'Check the Address and the Model.', zh: '请检查“地址”和“模型”。' },
  garbled: { en: 'That was no reply. Check the Address.', zh: '收到的不是回复，请检查“地址”。' },
};
