// What the device's motion panels say besides the words that they share with the studio's.
import type { DanceFault } from '../../protocol/motion-messages.ts';
import type { Language } from '../../spec/settings.ts';

export type PanelPhrase = 'use' | 'receiving' | 'awaited' | 'needsDesktop' | 'fetching' | 'noRoom';

export const PANEL_PHRASES: Record<PanelPhrase, Record<Language, string>> = {
  use: { en: 'Use', zh: '使用' },
  receiving: { en: 'Receiving', zh: '正在接收' },
  awaited: { en: 'Waiting its turn', zh: '等待接收' },
  needsDesktop: { en: 'Needs the computer', zh: '需要连接电脑' },
  fetching: { en: 'Receiving a motion', zh: '正在接收动作' },
  noRoom: { en: 'No room here for this motion', zh: '空间不足，存不下这个动作' },
};

export const DANCE_FAULT_PHRASES: Record<DanceFault, Record<Language, string>> = {
  noRoom: { en: 'No room here', zh: '空间不足' },
  unstored: { en: 'Could not be stored', zh: '无法保存' },
};
