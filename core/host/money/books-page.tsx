import './books.css';
import { dayOf } from '../../credits/calendar.ts';
import { FIGURES, figureText } from '../../credits/figures.ts';
import { message } from '../../messages/message.ts';
import { text, textOf } from '../../messages/text.ts';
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
  { id: 'totals', label: message('books-totals'), help: message('books-totals-help'), View: TotalsTable },
  { id: 'by-game', label: message('books-by-game'), help: message('books-by-game-help'), View: GameTable },
  { id: 'by-day', label: message('books-by-day'), help: message('books-by-day-help'), View: DayChart },
  { id: 'by-hour', label: message('books-by-hour'), help: message('books-by-hour-help'), View: HourChart },
];

function Headlines({ books }: { books: Books }) {
  return (
    <div class="headlines">
      <p>
        {books.clearedAt === null
          ? text('books-since-new')
          : text('books-since', { date: dayOf(new Date(books.clearedAt)) })}
      </p>
      {HEADLINES.map((figure) => (
        <div>
          <span>{textOf(figure.title)}</span>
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
  const rows = PAGES.map(
    ({ id, label, help, View }): Row => ({
      id,
      label: textOf(label),
      help: textOf(help),
      open: (back) => <View books={books} close={back} />,
    }),
  );
  return (
    <Menu rows={[...rows, clearRow]} onBack={close}>
      <Headlines books={books} />
    </Menu>
  );
}

export const booksPage: OperatorPage = {
  id: 'books',
  title: message('books-title'),
  help: message('books-help'),
  order: 60,
  View: BooksPage,
};
