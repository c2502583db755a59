import { isDeepStrictEqual } from 'node:util';
import { createNanoEvents } from 'nanoevents';
import * as v from 'valibot';
import { message, type Text } from '#core/messages/message.ts';
import type { SettingsCalls } from '#core/protocol/settings.ts';
import { Refusal } from '#core/refusal.ts';
import {
  defaultOf,
  type Field,
  isPage,
  isValues,
  leavesOf,
  rowsOf,
  valueAt,
  withValueAt,
} from '#core/settings/field.ts';
import type { CabinetSettings } from '#schemas/generated/cabinet-settings.ts';
import { ARG, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature, KeyedSection } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import { type AcceptedValue, accepted } from '../validation/accepted-value.ts';
import { firstProblems, type Problem, placedProblem } from '../validation/explain.ts';
import { suggestion } from '../validation/suggestion.ts';
import { formProblems } from '../validation/validate.ts';
import type { SettingsStore } from './settings-store.ts';

type Key = readonly string[];
type Names = (section: KeyedSection, title: string) => string[];

const keyOf = (dotted: string): Key => (dotted === '' ? [] : dotted.split('.'));
const page = (properties: Record<string, Field>): Field => ({ type: 'object', properties });
const didYouMean = (key: Key) => message('settings-meant', { meant: key.join('.') });
const noSetting = (key: Key, help: Text) =>
  new Refusal(message('settings-unknown-key', { key: key.join('.'), suggestion: help }));

/** Every setting of the cabinet and its games, as one form. */
export class Settings implements Feature {
  readonly events = createNanoEvents<Record<'changing' | 'changed', (keys: readonly string[]) => void>>();
  readonly topics = { settings: () => this.current };
  readonly calls: Handlers<SettingsCalls> = {
    getSetting: { roles: STAFF, args: [ARG.id], run: (key) => this.get(keyOf(key)) },
    setSetting: { roles: STAFF, args: [ARG.id, v.unknown()], run: (key, value) => this.set(key, value) },
    importSettings: { roles: STAFF, args: [v.unknown()], run: (values) => this.import(values) },
    resetSettings: { roles: STAFF, args: [ARG.id], run: (key) => this.reset(keyOf(key)) },
    settingsForm: { roles: STAFF, args: [ARG.id], run: (key) => this.locate(keyOf(key)).field },
  };
  private cached?: CabinetSettings;

  constructor(
    private readonly store: SettingsStore,
    private readonly hub: Hub,
  ) {}

  get current(): CabinetSettings {
    this.cached ??= this.read([], page(this.sectionForms)) as CabinetSettings;
    return this.cached;
  }

  /** The dotted keys of the settings that differ from their defaults. */
  storedKeys(): string[] {
    return this.store.keys();
  }

  read(path: Key, field: Field): unknown {
    if (!isPage(field)) return this.store.read(path.join('.'), field);
    return Object.fromEntries(rowsOf(field).map(([name, row]) => [name, this.read([...path, name], row)]));
  }

  set(dotted: string, value: unknown): void {
    const key = keyOf(dotted);
    const { path, field } = this.locate(key);
    const changes = new Map<string, AcceptedValue | null>();
    const within = key.slice(path.length);
    // A new key may be added to an object, but not to a list.
    if (within.length > 0 && !isValues(this.get(key.slice(0, -1)))) this.get(key);
    const whole = within.length > 0 ? withValueAt(this.read(path, field), within, value) : value;
    const problems = this.collect(path, field, structuredClone(whole), changes);
    if (problems.length > 0) throw new Refusal(firstProblems(problems.map(placedProblem)));
    this.write(changes);
  }

  private import(values: unknown): string[] {
    const absent: string[] = [];
    const present = structuredClone(values);
    for (const [title, section] of this.hub.keyedSections) {
      const pages = valueAt(present, [title]);
      if (!isValues(pages)) continue;
      for (const name of Object.keys(pages).filter((one) => !section.has(one))) {
        Reflect.deleteProperty(pages, name);
        absent.push(`${title}.${name}`);
      }
    }
    this.set('', present);
    return absent;
  }

  private get sectionForms(): Record<string, Field> {
    return Object.fromEntries(this.hub.sections);
  }

  /** The keyed sections, with only the pages that a key leads to. */
  private keyedForms([wanted, name]: Key, namesIn: Names): Record<string, Field> {
    return Object.fromEntries(
      [...this.hub.keyedSections].map(([title, section]) => {
        const reached = wanted === undefined || wanted === title;
        const names = !reached ? [] : name === undefined ? namesIn(section, title) : [name];
        return [title, page(Object.fromEntries(names.map((one) => [one, section.formOf(one)])))];
      }),
    );
  }

  private readonly storedNames: Names = (section, title) => {
    const keys = this.store.keys().map(keyOf);
    return [...new Set(keys.flatMap(([first, name = '']) => (first === title && section.has(name) ? name : [])))];
  };

  private get(key: Key): unknown {
    const { path, field } = this.locate(key);
    const whole = this.read(path, field);
    const value = valueAt(whole, key.slice(path.length));
    if (value === undefined) throw this.unknownKey(key, path.length, Object.keys(Object(whole)));
    return value;
  }

  private reset(key: Key): void {
    const { path, field } = this.locate(key, this.storedNames);
    if (path.length < key.length)
      throw new Refusal(message('settings-part-of-whole', { key: key.join('.'), whole: path.join('.') }));
    this.write(new Map(leavesOf(field, path).map((leaf) => [leaf.path.join('.'), null])));
  }

  private write(changes: ReadonlyMap<string, AcceptedValue | null>): void {
    this.events.emit('changing', [...changes.keys()]);
    this.store.write(changes);
    this.cached = undefined;
    this.hub.changed('settings');
    this.events.emit('changed', [...changes.keys()]);
  }

  /** Checks a value, and adds what it changes to `changes`. A default is not stored, so that it can follow the game. */
  private collect(path: Key, field: Field, value: unknown, changes: Map<string, AcceptedValue | null>): Problem[] {
    if (!isPage(field)) {
      const problems = formProblems(field, value).map((problem) => ({ ...problem, path: [...path, ...problem.path] }));
      changes.set(path.join('.'), isDeepStrictEqual(value, defaultOf(field)) ? null : accepted(field, value));
      return problems;
    }
    const rows = new Map(rowsOf(field));
    if (!isValues(value))
      return [{ path, message: message('settings-group', { suggestion: suggestion('', [...rows.keys()]) }) }];
    return Object.entries(value).flatMap(([name, rowValue]) => {
      const row = rows.get(name);
      if (row) return this.collect([...path, name], row, rowValue, changes);
      return {
        path: [...path, name],
        message: message('settings-unknown-row', { suggestion: suggestion(name, [...rows.keys()]) }),
      };
    });
  }

  /** The field that a key names, or the one that holds it when that field is set as a whole. */
  private locate(key: Key, namesIn: Names = (section) => section.names()): { path: Key; field: Field } {
    let field = page({ ...this.sectionForms, ...this.keyedForms(key, namesIn) });
    for (const [depth, name] of key.entries()) {
      if (!isPage(field)) {
        if (field.type === 'object' || field.type === 'array') return { path: key.slice(0, depth), field };
        throw this.unknownKey(key, depth, []);
      }
      const rows = new Map(rowsOf(field));
      const row = rows.get(name);
      if (!row) throw this.withoutGroup(key) ?? this.unknownKey(key, depth, [...rows.keys()]);
      field = row;
    }
    return { path: key, field };
  }

  /** As for "freePlay" in place of "coins.freePlay". */
  private withoutGroup(key: Key): Refusal | undefined {
    const whole = leavesOf(page(this.sectionForms)).find(({ path }) => path.slice(1).join('.') === key.join('.'));
    return whole && noSetting(key, didYouMean(whole.path));
  }

  private unknownKey(key: Key, depth: number, known: string[]): Refusal {
    const within = (name: string) => [...key.slice(0, depth), name].join('.');
    if (known.length === 0) return noSetting(key, didYouMean(key.slice(0, depth)));
    return noSetting(key, suggestion(within(key[depth] ?? ''), known.map(within)));
  }
}
