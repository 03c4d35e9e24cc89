// All that the device says in SETUP mode and about Wi-Fi, in each language.
import type { Language } from '../../spec/settings.ts';
import type { JoinFault } from '../../spec/wifi.ts';

export type SetupPhrase =
  | 'setup'
  | 'wifi'
  | 'saved'
  | 'target'
  | 'brightness'
  | 'volume'
  | 'language'
  | 'languageName'
  | 'weather'
  | 'unpair'
  | 'reset'
  | 'offline'
  | 'none'
  | 'muted'
  | 'paired'
  | 'notPaired'
  | 'inUse'
  | 'unsupported'
  | 'scanning'
  | 'hidden'
  | 'scanAgain'
  | 'askName'
  | 'askPassword'
  | 'askTarget'
  | 'askCity'
  | 'cityHint'
  | 'backtickHint'
  | 'targetHint'
  | 'badTarget'
  | 'joining'
  | 'joined'
  | 'cannotJoin'
  | 'wrongPassword'
  | 'notFound'
  | 'noAnswer'
  | 'oldSecurity'
  | 'enterprise'
  | 'notStored'
  | 'newerRecord'
  | 'confirmForget'
  | 'confirmUnpair'
  | 'confirmReset'
  | 'menuKeys'
  | 'sliderKeys'
  | 'listKeys'
  | 'savedKeys'
  | 'entryKeys'
  | 'confirmKeys'
  | 'backKeys'
  | 'doneKeys'
  | 'retryKeys';

export const SETUP_PHRASES: Record<SetupPhrase, Record<Language, string>> = {
  setup: { en: 'Setup', zh: '设置' },
  wifi: { en: 'Wi-Fi', zh: 'Wi-Fi' },
  saved: { en: 'Saved networks', zh: '已保存的网络' },
  target: { en: 'Unicast target', zh: '单播地址' },
  brightness: { en: 'Brightness', zh: '亮度' },
  volume: { en: 'Volume', zh: '音量' },
  language: { en: 'Language', zh: '语言' },
  languageName: { en: 'English', zh: '简体中文' },
  weather: { en: 'Weather', zh: '天气' },
  unpair: { en: 'Unpair', zh: '解除配对' },
  reset: { en: 'Reset', zh: '恢复出厂设置' },

  offline: { en: 'offline', zh: '未连接' },
  none: { en: 'none', zh: '无' },
  muted: { en: 'muted', zh: '已静音' },
  paired: { en: 'paired', zh: '已配对' },
  notPaired: { en: 'not paired', zh: '未配对' },
  inUse: { en: 'in use', zh: '使用中' },
  unsupported: { en: 'unsupported', zh: '不支持' },

  scanning: { en: 'Looking for networks…', zh: '正在搜索网络…' },
  hidden: { en: 'Hidden network', zh: '隐藏的网络' },
  scanAgain: { en: 'Scan again', zh: '重新搜索' },
  askName: { en: 'The name of the network:', zh: '网络名称：' },
  askPassword: { en: 'Password:', zh: '密码：' },
  askTarget: { en: "Your computer's address, or nothing:", zh: '电脑的地址（可留空）：' },
  askCity: { en: 'The name of your city:', zh: '城市名称（拼音或英文）：' },
  cityHint: {
    en: 'A region or country may follow:\nParis, Texas',
    zh: '可在逗号后加上省份或国家：\nSuzhou, Jiangsu',
  },
  backtickHint: {
    en: 'Shift (Aa): capitals and symbols\nFn+Esc: the sign `',
    zh: 'Shift（Aa）：大写字母和符号\nFn+Esc：输入 `',
  },
  targetHint: {
    en: 'For networks that drop broadcasts,\nsuch as phone hotspots.',
    zh: '适用于不转发广播的网络，\n例如手机热点。',
  },
  badTarget: { en: 'Type an address such as 192.0.2.7.', zh: '请输入形如 192.0.2.7 的地址。' },

  joining: { en: 'Joining…', zh: '正在连接…' },
  joined: { en: 'Joined and saved.', zh: '已连接并保存。' },
  cannotJoin: { en: 'Cannot join ', zh: '无法连接 ' },
  wrongPassword: { en: 'The password is probably wrong.', zh: '密码可能有误。' },
  notFound: { en: 'Not found. Is it 5 GHz only?', zh: '找不到该网络，可能仅支持 5 GHz。' },
  noAnswer: { en: 'No answer. Try nearer the router.', zh: '没有响应，请靠近路由器再试。' },
  oldSecurity: { en: 'WEP/WPA1 is too old. Use WPA2.', zh: '加密方式过旧，请把路由器改为 WPA2。' },
  enterprise: { en: 'Enterprise Wi-Fi is not supported.', zh: '不支持需要用户名的企业网络。' },
  notStored: { en: 'The change could not be saved.', zh: '无法保存更改。' },
  newerRecord: { en: 'Not saved: newer firmware wrote this.', zh: '未保存：数据来自更新的固件。' },

  confirmForget: { en: 'Forget this network and its password?', zh: '要忘记此网络及其密码吗？' },
  confirmUnpair: {
    en: 'Forget the paired computer?\nPairing again takes the USB cable.',
    zh: '要解除与电脑的配对吗？\n重新配对需要 USB 线。',
  },
  confirmReset: {
    en: 'Erase the networks, the settings\nand the pairing, and restart?',
    zh: '要清除网络、设置和配对信息，\n然后重新启动吗？',
  },

  menuKeys: { en: '↑↓ Move   Enter: choose   Esc: exit', zh: '↑↓ 移动   回车：选择   Esc：退出' },
  sliderKeys: { en: '↑↓ Move   ←→ Change   Esc: exit', zh: '↑↓ 移动   ←→ 调整   Esc：退出' },
  listKeys: { en: '↑↓ Move   Enter: choose   Esc: back', zh: '↑↓ 移动   回车：选择   Esc：返回' },
  savedKeys: { en: '↑↓ Move   Enter: forget   Esc: back', zh: '↑↓ 移动   回车：忘记   Esc：返回' },
  entryKeys: { en: 'Enter: done   Esc: back', zh: '回车：完成   Esc：返回' },
  confirmKeys: { en: 'Y: yes   Esc: no', zh: 'Y：确定   Esc：取消' },
  backKeys: { en: 'Esc: back', zh: 'Esc：返回' },
  doneKeys: { en: 'Enter: done', zh: '回车：完成' },
  retryKeys: { en: 'Enter: try again   Esc: back', zh: '回车：重试   Esc：返回' },
};

export const JOIN_FAULT_PHRASES: Record<JoinFault, SetupPhrase> = {
  none: 'joined',
  'not-found': 'notFound',
  'no-answer': 'noAnswer',
  'old-security': 'oldSecurity',
  enterprise: 'enterprise',
  password: 'wrongPassword',
  'not-stored': 'notStored',
};
