import type { Words } from '../../core/words.ts';

export const WORDS = {
  reset: { en: (label: string) => `Reset to the default: ${label}`, zh: (label: string) => `恢复默认：${label}` },

  pet: { en: 'Your pet', zh: '你的宠物' },
  name: { en: 'Name', zh: '名字' },
  nameHint: { en: "Empty for its character's", zh: '留空则沿用角色的名字' },
  language: { en: 'Speaks', zh: '使用的语言' },
  sound: { en: 'Sounds', zh: '声音' },
  quietHint: {
    en: 'No sounds and no cards. Agents ask in their own prompts.',
    zh: '不出声，不弹卡片。智能体在自己的界面里询问。',
  },

  desktop: { en: 'On the desktop', zh: '在桌面上' },
  window: { en: 'Shows itself', zh: '显示宠物' },
  windowHint: { en: 'Otherwise it lives only on the Cardputer.', zh: '关闭后，它只住在 Cardputer 上。' },
  size: { en: 'Size', zh: '大小' },
  opacity: { en: 'Opacity', zh: '不透明度' },
  follow: { en: 'Follows the pointer', zh: '跟随指针' },

  habits: { en: 'Habits', zh: '习性' },
  strolls: { en: 'Goes for strolls', zh: '会去散步' },
  strollMin: { en: 'Shortest rest between strolls', zh: '两次散步的最短间隔' },
  strollMax: { en: 'Longest rest between strolls', zh: '两次散步的最长间隔' },
  sleep: { en: 'Falls asleep after', zh: '安静多久后入睡' },
  deviceSleep: { en: 'With a Cardputer, after', zh: '有 Cardputer 时，多久后入睡' },

  feelings: { en: 'How long it…', zh: '情绪持续多久' },
  welcome: { en: 'Welcomes a new session', zh: '欢迎新会话' },
  celebrate: { en: 'Celebrates a task, a level or a title', zh: '庆祝任务、升级或称号' },
  error: { en: 'Is startled by a failure', zh: '被失败吓一跳' },
  disappointed: { en: 'Is disappointed afterwards', zh: '随后感到失落' },
} satisfies Words;
