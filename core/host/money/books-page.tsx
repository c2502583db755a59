import './books.css';
import { dayOf } from '../../credits/calendar.ts';
import { FIGURES, figureText } from '../../credits/figures.ts';
import type { Books } from '../../protocol/money.ts';
import { useLink } from '../link/context.ts';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { DayChart, HourChart } from './books-charts.tsx';
import { GameTable, TotalsTable } from './books-tables.tsx';
import { useClearBooksRow } from './reset-rows.ts';

const HEADLINES = [FIGURES.takings, FIGURES.plays, FIGURES.averageSeconds];

const PAGES = [
  { label: 'Totals', help: 'Coins, credits and plays, since last cleared and for life.', View: TotalsTable },
  { label: 'By game', help: 'Plays, average time and earnings of each game.', View: GameTable },
  { label: 'By day', help: 'A chart of the last four weeks.', View: DayChart },
  { label: 'By hour', help: 'A chart of the busy hours of the day.', View: HourChart },
];

function Headlines({ books }: { books: Books }) {
  return (
    <div class="headlines">
      <p>{books.clearedAt === null ? 'Since the cabinet was new' : `Since ${dayOf(new Date(books.clearedAt))}`}</p>
      {HEADLINES.map((figure) => (
        <div>
          <span>{figure.title}</span>
          <strong>{figureText(figure, books.period.totals, books)}</strong>
        </div>
      ))}
    </div>
  );
}

function BooksPage({ close }: PageViewProps) {
  const link = useLink();
  const clearRow = useClearBooksRow();
  const [books] = useAnswer(() => link.call.books(), [link.topics.credits.value]);
  if (!books) return <Menu rows={[]} onBack={close} loading />;
  const rows = PAGES.map(({ View, ...row }): Row => ({ ...row, open: (back) => <View books={books} close={back} /> }));
  return (
    <Menu rows={[...rows, clearRow]} onBack={close}>
      <Headlines books={books} />
    </Menu>
  );
}

export const booksPage: OperatorPage = {
  title: 'Books',
  help: 'Takings, credits and plays, with charts.',
  order: 60,
  View: BooksPage,
};
