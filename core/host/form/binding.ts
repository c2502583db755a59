import { type Field, type Path, type Values, valueAt } from '../../settings/field.ts';

/** The values that a form shows, and what becomes of a change. */
export interface Binding {
  readonly values: unknown;
  /** Resolves to false when the change was refused. */
  set(path: Path, value: unknown): Promise<boolean> | undefined;
  /** Asked before typed text is set. */
  readonly allowsText?: (text: string) => Promise<boolean>;
  /** The URL of one of the game's pictures. */
  readonly art?: (path: string) => string;
  /** Given when a player fills in the form. An operator sees every row and every choice. */
  readonly player?: { readonly players: number; readonly freePlay: boolean; readonly locks: Values };
}

export function isShown(field: Field, path: Path, { values, player }: Binding): boolean {
  if (player && valueAt(player.locks, path) === true) return false;
  return [field['x-when'] ?? {}]
    .flat()
    .some((condition) =>
      Object.entries(condition).every(([key, allowed]) =>
        key === 'players'
          ? !player || allowed.includes(player.players)
          : allowed.includes(valueAt(values, key.split('.')) as string),
      ),
    );
}

export function iconUrl(icon: string | undefined, { values, art }: Binding): string | undefined {
  return icon && art?.(icon.replace(/\{([\w.-]+)\}/g, (_, key: string) => String(valueAt(values, key.split('.')))));
}
