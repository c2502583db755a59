import type { GameSettings as GameTerms } from '#schemas/generated/game-settings.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import terms from '#schemas/settings/game.schema.json';
import { type Field, isPage, rowsOf, type Values } from './field.ts';

export type { GameTerms };

/** What the operator sets for one game, under `games.ID`. */
export interface GameSettings extends GameTerms {
  readonly settings?: Values;
  readonly options?: Values;
  readonly locks?: Values;
}

export const TERMS_FORM = terms as Field;

function locksFor(field: Field): Field {
  const { title } = field;
  if (!isPage(field))
    return { title, description: 'Players cannot change a locked option.', type: 'boolean', default: false };
  return {
    title,
    type: 'object',
    properties: Object.fromEntries(rowsOf(field).map(([name, row]) => [name, locksFor(row)])),
  };
}

export function gameSettingsForm({
  title,
  settings,
  options,
}: Pick<Manifest, 'title' | 'settings' | 'options'>): Field {
  return {
    title,
    type: 'object',
    properties: {
      ...TERMS_FORM.properties,
      ...(settings && {
        settings: { description: 'The settings that this game offers.', ...settings, title: 'Game settings' },
      }),
      ...(options && {
        options: { ...options, title: 'Default options', description: 'What players find on the options screen.' },
        locks: { ...locksFor(options), title: 'Locked options', description: 'Options that stay at their default.' },
      }),
    },
  };
}
