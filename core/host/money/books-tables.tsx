import { FIGURES, figuresFor, figureText, moneyText } from '../../credits/figures.ts';
import { text, textOf } from '../../messages/text.ts';
import type { Books } from '../../protocol/money.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { SPANS, useSpan } from './use-choice.ts';

export interface BooksViewProps extends PageViewProps {
  readonly books: Books;
}

const GAME_COLUMNS = [FIGURES.plays, FIGURES.averageSeconds, FIGURES.earnings];

const cells = (texts: readonly string[]) => (
  <span class="figures">
    {texts.map((cell) => (
      <span>{cell}</span>
    ))}
  </span>
);

export function TotalsTable({ books, close }: BooksViewProps) {
  const rows = Object.entries(figuresFor(books.lifetime.totals)).map(
    ([id, figure]): Row => ({
      id,
      label: textOf(figure.title),
      help: textOf(figure.help),
      value: cells(SPANS.map(({ span }) => figureText(figure, books[span].totals, books))),
    }),
  );
  const held: Row = {
    id: 'held',
    label: text('books-held'),
    help: text('books-held-help', { change: moneyText(books.change, books) }),
    value: cells(SPANS.map(() => String(books.credits + books.reserve))),
  };
  return (
    <Menu rows={[...rows, held]} onBack={close}>
      <div class="headings totals">{cells(SPANS.map(({ title }) => textOf(title)))}</div>
    </Menu>
  );
}

export function GameTable({ books, close }: BooksViewProps) {
  const [{ span }, spanRow] = useSpan();
  const rows = books[span].games.map(
    ({ id, title, totals }): Row => ({
      id: `game:${id}`,
      label: title,
      help: text('books-game-help', {
        title,
        spent: totals.spent,
        refunded: totals.refunded,
        continues: totals.continues,
      }),
      value: cells(GAME_COLUMNS.map((figure) => figureText(figure, totals, books))),
    }),
  );
  const none: Row = { id: 'none', label: text('books-no-plays'), tone: 'muted' };
  return (
    <Menu rows={[...(rows.length > 0 ? rows : [none]), spanRow]} onBack={close}>
      <div class="headings by-game">
        {cells([text('figure-plays'), text('books-average-heading'), text('figure-earnings')])}
      </div>
    </Menu>
  );
}
