import type { CabinetSettings } from '#schemas/generated/cabinet-settings.ts';
import type { Language } from '../messages/text.ts';
import type { Field } from '../settings/field.ts';

export interface SettingsTopics {
  settings: CabinetSettings;
  language: Language;
}

/** Keys are dotted paths, such as `sound.music` or `games.ttt.price`. The empty key is everything. */
export interface SettingsCalls {
  getSetting(key: string): unknown;
  /** A page takes an object and sets the rows that it names: all of them or, if one is wrong, none. */
  setSetting(key: string, value: unknown): void;
  /** Sets what an export names, apart from games that this cabinet lacks. Returns the keys that it has left out. */
  importSettings(values: unknown): string[];
  resetSettings(key: string): void;
  settingsForm(key: string): Field;
}
