import type { Settings } from '../../../shared/spec/settings.ts';
import type { Home } from '../../base/store/home.ts';
import { SettingsGroup } from '../../base/store/settings-group.ts';
import { decodeSettings, SETTINGS_FIELDS } from '../../generated/settings.ts';

export const SETTINGS_FILE = 'settings.json';
export const PET_SETTINGS = new SettingsGroup(SETTINGS_FILE, SETTINGS_FIELDS, decodeSettings);

export function readSettings(home: Home): Settings {
  return PET_SETTINGS.read(home);
}

export function writeSetting(home: Home, key: string, value: unknown): void {
  PET_SETTINGS.write(home, { [key]: value });
}
