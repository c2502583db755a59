import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { message } from '#core/messages/message.ts';
import type { ReportedScore, ScoreCalls } from '#core/protocol/scores.ts';
import { Refusal } from '#core/refusal.ts';
import { type Place, placesIn } from '#core/scores/places.ts';
import { merged, NAME_LENGTH, ranked, type ScoreBoard, type ScoreTable, tablesOf } from '#core/scores/table.ts';
import scoresForm from '#schemas/settings/scores.schema.json';
import { ARG, DISPLAY, EVERYONE, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { Catalog } from '../library/catalog.ts';
import { textInLanguage } from '../settings/languages.ts';
import type { Settings } from '../settings/settings.ts';
import { suggestion } from '../validation/suggestion.ts';
import { isOffensive } from './name-filter.ts';
import type { ScoreStore } from './score-store.ts';

/** More than any table shows, so that others move up when the operator deletes one. */
const KEPT_PER_TABLE = 200;

const tidied = (name: string): string =>
  [...name.replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ').trim()].slice(0, NAME_LENGTH).join('');

export class Scores implements Feature {
  readonly sections = { scores: scoresForm };
  readonly calls: Handlers<ScoreCalls> = {
    placesToName: {
      roles: DISPLAY,
      args: [ARG.id, v.array(v.array(ARG.id))],
      run: (game, groups) => this.placesToName(game, groups),
    },
    nameScores: {
      roles: DISPLAY,
      args: [ARG.id, v.array(ARG.id), ARG.text],
      run: (game, ids, name) => this.name(game, ids, name),
    },
    allowsWords: { roles: DISPLAY, args: [ARG.text], run: (words) => this.allows(words) },
    scoreBoards: { roles: EVERYONE, args: [v.nullable(ARG.id)], run: (game) => this.boards(game) },
    deleteScore: { roles: STAFF, args: [ARG.id], run: (id) => this.store.delete(id) },
    clearScores: {
      roles: STAFF,
      args: [v.nullable(ARG.id), v.nullable(ARG.id)],
      run: (game, table) => {
        if (game !== null && table !== null) this.tableOf(game, table);
        this.store.clear(game && this.catalog.get(game).id, table);
      },
    },
    saveScores: {
      roles: STAFF,
      args: [v.picklist(['text', 'csv']), v.nullable(ARG.text)],
      run: (format, drive) => this.save(format, drive),
    },
  };

  constructor(
    private readonly store: ScoreStore,
    private readonly catalog: Catalog,
    private readonly settings: Settings,
    private readonly data: DataFolder,
  ) {}

  /** A score that comes with a name gets it at once, unless the filter refuses it. */
  record(game: string, scores: readonly ReportedScore[]): void {
    this.store.together(() => {
      for (const { id, table: tableId, score, player, name, columns = {} } of scores) {
        const table = this.tableOf(game, tableId);
        this.store.add(game, tableId, {
          id,
          name: null,
          score,
          player,
          columns,
          at: Date.now(),
          latestScore: score,
          timesBest: 1,
        });
        const known = tidied(name ?? '');
        if (known !== '' && this.allows(known)) this.nameEntry(game, table, id, known);
        const surplus = ranked(table, this.store.entries(game, tableId)).slice(KEPT_PER_TABLE);
        // The new score stays until the next, since its name may yet bring it into a row that is shown.
        for (const entry of surplus) if (!scores.some((fresh) => fresh.id === entry.id)) this.store.delete(entry.id);
      }
    });
  }

  /** Treats every score that still lacks a name as if its player had skipped the question. */
  skipAllNames(): void {
    const unnamed = this.store.unnamed();
    for (const game of new Set(unnamed.map((score) => score.game))) {
      const tables = tablesOf(this.catalog.find(game)?.manifest ?? {});
      for (const { id, board } of unnamed.filter((score) => score.game === game)) {
        const table = tables.find((candidate) => candidate.id === board);
        if (table?.onePerName) this.store.together(() => this.nameEntry(game, table, id, ''));
      }
    }
  }

  private placesToName(game: string, groups: readonly (readonly string[])[]): (Place | null)[] {
    const byTable = tablesOf(this.catalog.get(game).manifest).map((table) => {
      const entries = this.store.entries(game, table.id);
      const unnamed = new Set(entries.filter(({ name }) => name === null).map(({ id }) => id));
      return placesIn(
        table,
        entries,
        groups.map((ids) => ids.filter((id) => unnamed.has(id))),
      );
    });
    return groups.map(
      (_, group) => byTable.flatMap((places) => places[group] ?? []).sort((a, b) => a.rank - b.rank)[0] ?? null,
    );
  }

  private name(game: string, ids: readonly string[], typed: string): boolean {
    const name = tidied(typed);
    if (name !== '' && !this.allows(name)) return false;
    this.store.together(() => {
      for (const table of tablesOf(this.catalog.get(game).manifest)) {
        for (const id of ids) this.nameEntry(game, table, id, name);
      }
    });
    return true;
  }

  private allows(words: string): boolean {
    return !this.settings.current.scores.filterNames || !isOffensive(words);
  }

  private nameEntry(game: string, table: ScoreTable, id: string, given: string): void {
    if (given === '' && !table.onePerName) return;
    const entries = this.store.entries(game, table.id);
    const fresh = entries.find((entry) => entry.id === id && entry.name === null);
    if (!fresh) return;
    const name =
      given ||
      textInLanguage(this.settings.current.language, message('scores-nameless-player', { player: fresh.player }));
    const held = table.onePerName && entries.find((entry) => entry.name?.toLowerCase() === name.toLowerCase());
    if (!held) return this.store.update(id, { ...fresh, name });
    const row = merged(table, held, { ...fresh, name });
    // The row of the better game stays, since its age settles ties.
    const [kept, dropped] = row.score === held.score ? [held, fresh] : [fresh, held];
    this.store.delete(dropped.id);
    this.store.update(kept.id, row);
  }

  private boards(game: string | null): ScoreBoard[] {
    return (game === null ? this.catalog.games('scored') : [this.catalog.get(game)]).flatMap(({ id, manifest }) =>
      tablesOf(manifest).map((table) => ({
        game: id,
        gameTitle: manifest.title,
        table,
        entries: ranked(table, this.store.entries(id, table.id)).slice(0, table.size),
      })),
    );
  }

  private async save(format: 'text' | 'csv', drive: string | null): Promise<string> {
    const { scoresAsCsv, scoresAsText } = await import('./report.ts');
    const [name, write] = format === 'csv' ? ['scores.csv', scoresAsCsv] : ['scores.txt', scoresAsText];
    const file = join(drive ?? this.data.path('exports'), name);
    if (drive === null) await mkdir(dirname(file), { recursive: true });
    // A drive is pulled out as soon as this returns.
    await writeFile(file, write(this.boards(null)), { flush: true });
    return file;
  }

  private tableOf(game: string, id: string): ScoreTable {
    const tables = tablesOf(this.catalog.get(game).manifest);
    const table = tables.find((candidate) => candidate.id === id);
    if (!table)
      throw new Refusal(
        message('scores-no-table', {
          game,
          id,
          advice: suggestion(
            id,
            tables.map((known) => known.id),
          ),
        }),
      );
    return table;
  }
}
