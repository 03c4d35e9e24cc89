import type { ChatEnding } from '../../../../../shared/spec/chat.ts';
import type { Phrase, Words } from '../../core/words.ts';

export const WORDS = {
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
