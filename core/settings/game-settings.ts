import type { GameSettings as GameTerms } from '#schemas/generated/game-settings.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import terms from '#schemas/settings/game.schema.json';
import { text } from '../messages/text.ts';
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
  if (!isPage(field)) return { title, description: text('setting-game-lock_help'), type: 'boolean', default: false };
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
        settings: {
          description: text('setting-game-settings_help'),
          ...settings,
          title: text('setting-game-settings'),
        },
      }),
      ...(options && {
        options: { ...options, title: text('setting-game-options'), description: text('setting-game-options_help') },
        locks: {
          ...locksFor(options),
          title: text('setting-game-locks'),
          description: text('setting-game-locks_help'),
        },
      }),
    },
  };
}
