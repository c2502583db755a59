import { useState } from 'preact/hooks';
import { dayOf, daysUpTo, hourText } from '../../credits/calendar.ts';
import { FIGURES, figureText } from '../../credits/figures.ts';
import { type Totals, totalsOf } from '../../credits/totals.ts';
import { dateFormat } from '../../messages/formats.ts';
import { text } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { classes, wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { BooksViewProps } from './books-tables.tsx';
import { useChoice, useSpan } from './use-choice.ts';

const DAYS_SHOWN = 28;
const [MONDAY, HOURS_PER_TICK] = [1, 3];

interface Bar {
  readonly name: string;
  /** Written on the axis below the bar. */
  readonly tick: string | false;
  readonly totals: Totals;
}

interface ChartProps extends BooksViewProps {
  readonly bars: readonly Bar[];
  /** What one bar stands for. */
  readonly unit: string;
  readonly initial: number;
  readonly extraRows?: readonly Row[];
}

function Chart({ books, close, bars, unit, initial, extraRows = [] }: ChartProps) {
  const { freePlay } = useLink().topics.settings.value.coins;
  const figures = [FIGURES.takings, FIGURES.plays];
  const [figure, figureRow] = useChoice(
    { id: 'figure', label: text('books-show') },
    freePlay ? figures.toReversed() : figures,
  );
  const [index, setIndex] = useState(initial);
  const chosen = bars[index] as Bar;
  const highest = bars.reduce((best, bar) => (figure.of(bar.totals) > figure.of(best.totals) ? bar : best));
  const top = figure.of(highest.totals);
  const barRow: Row = {
    id: 'bar',
    label: unit,
    value: chosen.name,
    help: text('books-bar-help', {
      takings: figureText(FIGURES.takings, chosen.totals, books),
      plays: chosen.totals.plays,
    }),
    step: (direction) => setIndex(wrapped(index + direction, bars.length)),
  };
  return (
    <Menu rows={[barRow, figureRow, ...extraRows]} onBack={close}>
      <figure class="chart">
        <figcaption>
          <span>
            {top > 0
              ? text('books-best', { figure: figureText(figure, highest.totals, books), when: highest.name })
              : text('books-nothing-yet')}
          </span>
          <strong>{figureText(figure, chosen.totals, books)}</strong>
        </figcaption>
        <div class="bars">
          {bars.map(({ tick, totals }, place) => (
            <div class={classes(place === index && 'chosen')} onClick={() => setIndex(place)}>
              {figure.of(totals) > 0 && <i style={{ height: `${(figure.of(totals) / top) * 100}%` }} />}
              {tick && <span>{tick}</span>}
            </div>
          ))}
        </div>
      </figure>
    </Menu>
  );
}

export function DayChart(props: BooksViewProps) {
  const named = dateFormat({ weekday: 'short', day: 'numeric', month: 'short' });
  const ticked = dateFormat({ day: 'numeric', month: 'short' });
  const bars = daysUpTo(new Date(), DAYS_SHOWN).map((date) => ({
    name: named.format(date),
    tick: date.getDay() === MONDAY && ticked.format(date),
    totals: totalsOf(props.books.days[dayOf(date)]),
  }));
  return <Chart {...props} bars={bars} unit={text('books-day')} initial={DAYS_SHOWN - 1} />;
}

export function HourChart(props: BooksViewProps) {
  const [{ span }, spanRow] = useSpan();
  const bars = props.books[span].hours.map((totals, hour) => ({
    name: hourText(hour),
    tick: hour % HOURS_PER_TICK === 0 && String(hour),
    totals,
  }));
  return (
    <Chart {...props} bars={bars} unit={text('books-hour')} initial={new Date().getHours()} extraRows={[spanRow]} />
  );
}
