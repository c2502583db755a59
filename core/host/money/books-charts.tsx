import { useState } from 'preact/hooks';
import { dayOf, daysUpTo, hourText } from '../../credits/calendar.ts';
import { FIGURES, figureText } from '../../credits/figures.ts';
import { type Totals, totalsOf } from '../../credits/totals.ts';
import { useLink } from '../link/context.ts';
import { classes, wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { BooksViewProps } from './books-tables.tsx';
import { SPANS, useChoice } from './use-choice.ts';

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
  const [figure, figureRow] = useChoice('Show', freePlay ? figures.toReversed() : figures);
  const [index, setIndex] = useState(initial);
  const chosen = bars[index] as Bar;
  const highest = bars.reduce((best, bar) => (figure.of(bar.totals) > figure.of(best.totals) ? bar : best));
  const top = figure.of(highest.totals);
  const barRow: Row = {
    label: unit,
    value: chosen.name,
    help: figures.map((shown) => `${shown.title}: ${figureText(shown, chosen.totals, books)}.`).join(' '),
    step: (direction) => setIndex(wrapped(index + direction, bars.length)),
  };
  return (
    <Menu rows={[barRow, figureRow, ...extraRows]} onBack={close}>
      <figure class="chart">
        <figcaption>
          <span>{top > 0 ? `Best: ${figureText(figure, highest.totals, books)}, ${highest.name}` : 'Nothing yet'}</span>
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
  const bars = daysUpTo(new Date(), DAYS_SHOWN).map((date) => ({
    name: date.toLocaleDateString('en-GB', { weekday: 'short', day: 'numeric', month: 'short' }),
    tick: date.getDay() === MONDAY && date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short' }),
    totals: totalsOf(props.books.days[dayOf(date)]),
  }));
  return <Chart {...props} bars={bars} unit="Day" initial={DAYS_SHOWN - 1} />;
}

export function HourChart(props: BooksViewProps) {
  const [{ span }, spanRow] = useChoice('Period', SPANS);
  const bars = props.books[span].hours.map((totals, hour) => ({
    name: hourText(hour),
    tick: hour % HOURS_PER_TICK === 0 && String(hour),
    totals,
  }));
  return <Chart {...props} bars={bars} unit="Hour" initial={new Date().getHours()} extraRows={[spanRow]} />;
}
