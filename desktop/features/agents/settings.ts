import { EventEmitter } from 'node:events';
import type { Home } from '../../base/store/home.ts';
import { orWarn } from '../../base/store/or-warn.ts';
import { SettingsGroup } from '../../base/store/settings-group.ts';
import { watchFile } from '../../base/store/watch-file.ts';
import { decode, type WireField } from '../../base/wire/codec.ts';

/** Only the desktop has these, so they are not declared in shared/. */
export interface AgentSettings {
  /** Whether the sessions' titles, details and replies are shown. */
  showText: boolean;
}

const FIELDS: readonly WireField<AgentSettings>[] = [
  { name: 'showText', kind: 'flag', key: 'showText', default: true },
];

export const AGENT_SETTINGS = new SettingsGroup('agents.json', FIELDS, (bytes) => decode(FIELDS, bytes));

/** The settings as their file has them just now. A file that cannot be read changes nothing. */
export class LiveAgentSettings extends EventEmitter<{ change: [] }> {
  current = AGENT_SETTINGS.defaults;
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
