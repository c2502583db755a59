import { dayOf, hourText } from '#core/credits/calendar.ts';
import { FIGURES, type Figure, figuresFor, figureText, moneyText } from '#core/credits/figures.ts';
import { sumOf, type Totals, totalsOf } from '#core/credits/totals.ts';
import { textOf } from '#core/messages/text.ts';
import type { Account, Books, LedgerEntry } from '#core/protocol/money.ts';
import { csvTable, textTable } from '../kernel/tables.ts';

const RECENT_DAYS = 14;
const GAME_FIGURES = [FIGURES.plays, FIGURES.averageSeconds, FIGURES.spent, FIGURES.refunded, FIGURES.earnings];
const TIME_FIGURES = [FIGURES.takings, FIGURES.plays];

type Line = readonly [name: string, Totals];

const timeText = (at: number) => new Date(at).toISOString();
const hourLines = ({ hours }: Account) => hours.map((totals, hour): Line => [hourText(hour), totals]);
const gameLines = ({ games }: Account) => games.map(({ title, totals }): Line => [title, totals]);

const figuresIn = ({ lifetime }: Pick<Books, 'lifetime'>) => figuresFor(lifetime.totals);

/** `textTable` puts only numbers to the right, and these have been made into text. */
function figureTable(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return textTable(rows.map((row) => row.map((cell, column) => (column ? cell.padStart(widthOf(column)) : cell))));
}

export function booksAsText(books: Books): string {
  const { period, lifetime, credits, reserve, change, clearedAt } = books;
  const table = (heading: string, figures: readonly Figure[], lines: readonly Line[]) => {
    const rows = lines.map(([name, totals]) => [name, ...figures.map((figure) => figureText(figure, totals, books))]);
    return rows.length > 0 ? [figureTable([[heading, ...figures.map(({ title }) => textOf(title))], ...rows])] : [];
  };
  const totals = Object.values(figuresIn(books)).map((figure) => [
    textOf(figure.title),
    ...[period, lifetime].map((account) => figureText(figure, account.totals, books)),
  ]);
  const busyHours = hourLines(period).filter(([, hour]) => TIME_FIGURES.some(({ of }) => of(hour) > 0));
  return [
    `Credits held: ${credits + reserve}${change > 0 ? ` and ${moneyText(change, books)}` : ''}\n` +
      `Last cleared: ${clearedAt === null ? 'never' : dayOf(new Date(clearedAt))}\n`,
    figureTable([['', 'Since cleared', 'Lifetime'], ...totals]),
    ...table('Game, since cleared', GAME_FIGURES, gameLines(period)),
    ...table('Game, lifetime', GAME_FIGURES, gameLines(lifetime)),
    ...table('Day', TIME_FIGURES, Object.entries(books.days).slice(-RECENT_DAYS)),
    ...table('Hour, since cleared', TIME_FIGURES, busyHours),
  ].join('\n');
}

export function booksAsJson({ period, lifetime, days, clearedAt, ...rest }: Books) {
  const figures = Object.entries(figuresIn({ lifetime }));
  const figuresOf = (totals: Totals) => Object.fromEntries(figures.map(([name, { of }]) => [name, of(totals)]));
  const account = ({ totals, games, hours }: Account) => ({
    ...figuresOf(totals),
    games: games.map(({ id, title, totals }) => ({ id, title, ...figuresOf(totals) })),
    hours: hours.map((totals, hour) => ({ hour, ...figuresOf(totals) })),
  });
  return {
    ...rest,
    clearedAt: clearedAt === null ? null : timeText(clearedAt),
    period: account(period),
    lifetime: account(lifetime),
    days: Object.entries(days).map(([date, totals]) => ({ date, ...figuresOf(totals) })),
  };
}

export function booksAsCsv(books: Books): string {
  const figures = figuresIn(books);
  // A spreadsheet gets money in whole units, as people write it.
  const cellsOf = (totals: Totals) =>
    Object.values(figures).map(({ unit, of }) => of(totals) / (unit === 'money' ? 10 ** books.decimals : 1));
  const rows = (span: string, by: string, lines: readonly Line[]) =>
    lines.map(([name, totals]) => [span, by, name, ...cellsOf(totals)]);
  return csvTable([
    ['span', 'by', 'name', ...Object.keys(figures)],
    ...(['period', 'lifetime'] as const).flatMap((span) => [
      ...rows(span, 'cabinet', [['', books[span].totals]]),
      ...rows(span, 'game', gameLines(books[span])),
      ...rows(span, 'hour', hourLines(books[span])),
    ]),
    ...rows('lifetime', 'day', Object.entries(books.days)),
  ]);
}

export function ledgerAsText(entries: readonly LedgerEntry[]): string {
  const rows = entries.map(({ at, kind, game, amounts }) => {
    const moved = Object.entries(amounts).map(([name, amount]) => `${name} ${amount}`);
    return [timeText(at), kind, game ?? '', moved.join(', ')];
  });
  return textTable([['Time', 'Entry', 'Game', 'Amounts'], ...rows]);
}

export const ledgerAsJson = (entries: readonly LedgerEntry[]) =>
  entries.map((entry) => ({ ...entry, at: timeText(entry.at) }));

export function ledgerAsCsv(entries: readonly LedgerEntry[]): string {
  const names = Object.keys(
    totalsOf(entries.reduce((sum, { amounts }) => sumOf(sum, amounts), {})),
  ) as (keyof Totals)[];
  return csvTable([
    ['at', 'kind', 'game', ...names],
    ...entries.map(({ at, kind, game, amounts }) => [
      timeText(at),
      kind,
      game ?? '',
      ...names.map((name) => amounts[name] ?? 0),
    ]),
  ]);
}
