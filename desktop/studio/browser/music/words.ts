import type { Words } from '../core/words.ts';

export const MUSIC_WORDS = {
  opening: { en: (name: string) => `Opening ${name}…`, zh: (name: string) => `正在打开 ${name}…` },
  needsClick: { en: 'Choose the track under Background music to start it.', zh: '请在“背景音乐”里点选曲目开始播放。' },
  unplayable: {
    en: 'This browser cannot play it: it is damaged, or is not music.',
    zh: '浏览器无法播放：文件已损坏，或者不是音乐。',
  },
} satisfies Words;
