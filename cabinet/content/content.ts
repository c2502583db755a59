import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { message } from '#core/messages/message.ts';
import type { ContentCalls, ContentItem } from '#core/protocol/content.ts';
import { Refusal } from '#core/refusal.ts';
import { type Field, rowsOf, valueAt } from '#core/settings/field.ts';
import type { Alerts } from '../kernel/alerts.ts';
import { ARG, COMMAND_LINE, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Catalog } from '../library/catalog.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import { type AcceptedValue, accepted, rechecked } from '../validation/accepted-value.ts';
import { firstProblems } from '../validation/explain.ts';
import { readTextFile } from '../validation/json-file.ts';
import { suggestion } from '../validation/suggestion.ts';
import { formProblems } from '../validation/validate.ts';
import { helpForm } from './help-form.ts';
import { IMPORTED_FOLDER } from './picture-types.ts';
import type { Pictures } from './pictures.ts';
import { titledProblem } from './titled-problem.ts';

/** Every game's help pages are content too. */
export const HELP = 'help';

function picturesIn(field: Field, value: unknown): string[] {
  if (field.format === 'picture') return typeof value === 'string' ? [value.replace(/#.*/, '')] : [];
  if (Array.isArray(value)) return value.flatMap((item) => picturesIn(field.items ?? {}, item));
  return rowsOf(field).flatMap(([name, row]) => picturesIn(row, valueAt(value, [name])));
}

const IMPORTED_PATHS = new RegExp(`${IMPORTED_FOLDER}[\\w.]+`, 'g');

const scopeOf = (game: string) => `content:${game}`;
const alertOf = (game: string, id: string) => `${scopeOf(game)}:${id}`;

interface Kind {
  readonly id: string;
  readonly form: Field;
  original(): unknown;
}

/** The lists and values that a game comes with, and the operator's edits of them. */
export class Content implements Feature {
  readonly topics = { contentChanges: () => this.changes };
  readonly calls: Handlers<ContentCalls> = {
    gameContent: { roles: STAFF, args: [ARG.id], run: (game) => this.of(game) },
    contentItem: {
      roles: STAFF,
      args: [ARG.id, ARG.id],
      run: (game, id) => this.itemOf(game, this.kindOf(game, id), this.editsOf(game)),
    },
    setContent: {
      roles: STAFF,
      args: [ARG.id, ARG.id, v.unknown(), v.record(ARG.text, ARG.text)],
      run: (game, id, value, pictures) => this.set(game, this.kindOf(game, id), value, pictures),
    },
    addContent: {
      roles: COMMAND_LINE,
      args: [ARG.id, ARG.id, v.array(v.unknown()), v.record(ARG.text, ARG.text)],
      run: (game, id, items, pictures) => this.add(game, this.kindOf(game, id), items, pictures),
    },
    resetContent: {
      roles: STAFF,
      args: [ARG.id, ARG.id],
      run: (game, typed) => {
        const { id } = this.kindOf(game, typed);
        this.change(game, id, () => this.kept.delete(scopeOf(game), id));
      },
    },
  };
  private changes = 0;

  constructor(
    private readonly catalog: Catalog,
    private readonly kept: KeptValues,
    private readonly pictures: Pictures,
    private readonly alerts: Alerts,
    private readonly hub: Hub,
  ) {}

  of(game: string): ContentItem[] {
    const edits = this.editsOf(game);
    return this.kindsOf(game).map((kind) => this.itemOf(game, kind, edits));
  }

  private editsOf(game: string): Map<string, AcceptedValue> {
    return this.kept.all<AcceptedValue>(scopeOf(game));
  }

  private itemOf(game: string, { id, form, original }: Kind, edits: Map<string, AcceptedValue>): ContentItem {
    const stored = edits.get(id);
    const edit = stored && rechecked(form, stored);
    if (edit && !edit.problem) return { id, form, value: edit.value, edited: true };
    if (edit?.problem)
      this.alerts.raise(alertOf(game, id), message('content-outgrown', { game, id, problem: edit.problem }));
    return { id, form, value: original(), edited: false };
  }

  private add(game: string, kind: Kind, items: readonly unknown[], pictures: Record<string, string>): number {
    const { value } = this.itemOf(game, kind, this.editsOf(game));
    if (!Array.isArray(value)) throw new Refusal(message('content-not-a-list'));
    this.set(game, kind, [...value, ...items], pictures);
    return value.length + items.length;
  }

  private set(game: string, { id, form }: Kind, value: unknown, pictures: Record<string, string>): void {
    const problems = formProblems(form, value);
    if (problems.length > 0) throw new Refusal(firstProblems(problems.map((problem) => titledProblem(form, problem))));
    const { folder } = this.catalog.get(game);
    const isThere = (path: string) =>
      path in pictures || existsSync(join(folder, path)) || this.pictures.has(game, path);
    const missing = picturesIn(form, value).find((path) => !isThere(path));
    if (missing) throw new Refusal(message('content-no-picture', { game, path: missing }));
    this.change(game, id, () => {
      for (const [path, base64] of Object.entries(pictures))
        this.pictures.add(game, path, Buffer.from(base64, 'base64'));
      this.kept.set(scopeOf(game), id, accepted(form, value));
    });
  }

  private change(game: string, id: string, write: () => void): void {
    this.kept.together(() => {
      write();
      // Content that no longer fits its form keeps its pictures too.
      const stored = JSON.stringify([...this.editsOf(game)]);
      this.pictures.keepOnly(game, stored.match(IMPORTED_PATHS) ?? []);
    });
    this.alerts.clear(alertOf(game, id));
    this.changes++;
    this.hub.changed('contentChanges');
  }

  private kindOf(game: string, typed: string): Kind {
    const kinds = this.kindsOf(game);
    const ids = kinds.map(({ id }) => id);
    const kind = kinds[ids.indexOf(typed)] ?? kinds.find(({ id }) => id.toLowerCase() === typed.toLowerCase());
    if (!kind) throw new Refusal(message('content-unknown', { game, id: typed, suggestion: suggestion(typed, ids) }));
    return kind;
  }

  private kindsOf(game: string): Kind[] {
    const { folder, manifest } = this.catalog.get(game);
    const declared = Object.entries(manifest.content).map(
      ([id, { schema, file }]): Kind => ({
        id,
        form: schema,
        original: () => JSON.parse(readTextFile(join(folder, file))),
      }),
    );
    return [...declared, { id: HELP, form: helpForm(), original: () => manifest.help }];
  }
}
