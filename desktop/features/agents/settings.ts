import { EventEmitter } from 'node:events';
import type { Text } from '../../../shared/runtime/text.ts';
import { MAX_QUICK_PROMPT_BYTES } from '../../../shared/spec/notices.ts';
import type { Home } from '../../base/store/home.ts';
import { orWarn } from '../../base/store/or-warn.ts';
import { SettingsGroup } from '../../base/store/settings-group.ts';
import { watchFile } from '../../base/store/watch-file.ts';
import { decode, type WireField } from '../../base/wire/codec.ts';

type QuickPrompt = Text<typeof MAX_QUICK_PROMPT_BYTES>;

/** Only the desktop has these, so they are not declared in shared/. */
export interface AgentSettings {
  /** Whether the sessions' titles, details and replies are shown. */
  showText: boolean;
  /** The prompts that the Cardputer offers ready-made. An empty one is left out. */
  quickPrompt1: QuickPrompt;
  quickPrompt2: QuickPrompt;
  quickPrompt3: QuickPrompt;
  quickPrompt4: QuickPrompt;
}

const QUICK_PROMPTS = ['quickPrompt1', 'quickPrompt2', 'quickPrompt3', 'quickPrompt4'] as const;
const USUAL_PROMPTS = ['Continue', 'Run the tests', '', ''];

const FIELDS: readonly WireField<AgentSettings>[] = [
  { name: 'showText', kind: 'flag', key: 'showText', default: true },
  ...QUICK_PROMPTS.map((name, index) => ({
    name,
    kind: 'text' as const,
    key: `quickPrompt.${index + 1}`,
    maxBytes: MAX_QUICK_PROMPT_BYTES,
    default: USUAL_PROMPTS[index],
  })),
];

export const AGENT_SETTINGS = new SettingsGroup('agents.json', FIELDS, (bytes) => decode(FIELDS, bytes));

export function quickPromptsIn(settings: AgentSettings): string[] {
  return QUICK_PROMPTS.map((name) =>
    String(settings[name])
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ).filter(Boolean);
}

/** The settings as their file has them just now. A file that cannot be read changes nothing. */
export class LiveAgentSettings extends EventEmitter<{ change: [] }> {
  /** Until the file has been read, it may be one that hides the text. */
  current = { ...AGENT_SETTINGS.defaults, showText: false };
  readonly stop: () => void;

  constructor(private readonly home: Home) {
    super();
    this.read();
    this.stop = watchFile(home, AGENT_SETTINGS.file, () => this.read());
  }

  private read(): void {
    this.current = orWarn(() => AGENT_SETTINGS.read(this.home)) ?? this.current;
    this.emit('change');
  }
}
