import { message } from '#core/messages/message.ts';
import { defaultOf, type Field } from '#core/settings/field.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import { type AcceptedValue, rechecked } from '../validation/accepted-value.ts';

const SCOPE = 'settings';

/** The settings that differ from their defaults, by dotted key. */
export class SettingsStore {
  private loaded?: Map<string, AcceptedValue>;

  constructor(
    private readonly kept: KeptValues,
    private readonly alerts: Alerts,
  ) {}

  /** A stored value that the field no longer accepts stays stored, and gives way to the default. */
  read(key: string, field: Field): unknown {
    const stored = this.stored.get(key);
    if (!stored) return defaultOf(field);
    const { value, problem } = rechecked(field, stored);
    if (problem) this.alerts.raise(`setting:${key}`, message('settings-back-at-default', { key, problem }));
    else this.alerts.clear(`setting:${key}`);
    return problem ? defaultOf(field) : value;
  }

  /** All or none. Null returns a setting to its default. */
  write(changes: ReadonlyMap<string, AcceptedValue | null>): void {
    this.kept.together(() => {
      for (const [key, change] of changes) {
        if (change) this.kept.set(SCOPE, key, change);
        else this.kept.delete(SCOPE, key);
      }
    });
    this.loaded = undefined;
    for (const key of changes.keys()) this.alerts.clear(`setting:${key}`);
  }

  keys(): string[] {
    return [...this.stored.keys()];
  }

  private get stored(): Map<string, AcceptedValue> {
    this.loaded ??= this.kept.all(SCOPE);
    return this.loaded;
  }
}
