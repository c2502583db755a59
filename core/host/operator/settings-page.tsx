import { artUrl } from '../../protocol/wire.ts';
import { type Field, type Path, valueAt } from '../../settings/field.ts';
import { settingTextKey } from '../../settings/form-texts.ts';
import type { Binding } from '../form/binding.ts';
import { FieldPage } from '../form/form.tsx';
import { translated } from '../form/translated.ts';
import { useLink } from '../link/context.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { useStored } from './use-stored.ts';

export const translatedSettings = (key: string, form: Field): Field => translated(form, settingTextKey(key));

/** The form and values under a settings key. A change is applied and stored at once. Null until they arrive. */
export function useSettings(key: string): { field: Field; path: Path; binding: Binding } | null {
  const link = useLink();
  const [field] = useAnswer(() => link.call.settingsForm(key), [key]);
  const [stored, reload] = useAnswer(() => link.call.getSetting(key), [key, link.topics.settings.value]);
  const binding = useStored(
    stored,
    (path, whole) => link.call.setSetting([key, ...path].join('.'), valueAt(whole, path)),
    reload,
  );
  const [root, game] = key.split('.');
  const art = root === 'games' && game ? (path: string) => artUrl(game, path) : undefined;
  return field && stored !== undefined
    ? { field: translatedSettings(key, field), path: [], binding: { ...binding, art } }
    : null;
}

export function SettingsPage({
  settingKey,
  close,
  extraRows,
}: {
  settingKey: string;
  close(): void;
  extraRows?: readonly Row[];
}) {
  const form = useSettings(settingKey);
  return form ? <FieldPage {...form} close={close} extraRows={extraRows} /> : <Menu rows={[]} onBack={close} loading />;
}

/** A row that opens the settings under a key. */
export function settingsRow(settingKey: string, form: Pick<Field, 'title' | 'description'>): Row {
  const { title = settingKey, description } = translatedSettings(settingKey, form);
  return {
    id: settingKey,
    label: title,
    help: description,
    open: (close) => <SettingsPage settingKey={settingKey} close={close} />,
  };
}
