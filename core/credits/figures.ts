import type { CoinsSettings } from '#schemas/generated/coins-settings.ts';
import { numberText } from '../messages/formats.ts';
import { type Message, message } from '../messages/message.ts';
import { chutesIn, type Totals, takingsOf } from './totals.ts';

export type Currency = Pick<CoinsSettings, 'currency' | 'decimals'>;

/** One line of the books, on the screen and on the command line alike. */
export interface Figure {
  readonly title: Message;
  readonly help: Message;
  readonly unit: 'count' | 'money' | 'seconds';
  of(totals: Totals): number;
}

const figure = (unit: Figure['unit'], source: keyof Totals | Figure['of'], title: Message, help: Message): Figure => ({
  title,
  unit,
  help,
  of: typeof source === 'string' ? (totals) => totals[source] ?? 0 : source,
});

const averageSeconds = ({ seconds, timedPlays }: Totals) => timedPlays && Math.round(seconds / timedPlays);

export const FIGURES = {
  takings: figure('money', takingsOf, message('figure-takings'), message('figure-takings-help')),
  bought: figure('count', 'bought', message('figure-bought'), message('figure-bought-help')),
  bonus: figure('count', 'bonus', message('figure-bonus'), message('figure-bonus-help')),
  service: figure('count', 'service', message('figure-service'), message('figure-service-help')),
  spent: figure('count', 'spent', message('figure-spent'), message('figure-spent-help')),
  refunded: figure('count', 'refunded', message('figure-refunded'), message('figure-refunded-help')),
  cleared: figure('count', 'cleared', message('figure-cleared'), message('figure-cleared-help')),
  earnings: figure('money', 'earnings', message('figure-earnings'), message('figure-earnings-help')),
  moneyCleared: figure('money', 'moneyCleared', message('figure-money-cleared'), message('figure-money-cleared-help')),
  plays: figure('count', 'plays', message('figure-plays'), message('figure-plays-help')),
  freePlays: figure('count', 'freePlays', message('figure-free-plays'), message('figure-free-plays-help')),
  continues: figure('count', 'continues', message('figure-continues'), message('figure-continues-help')),
  averageSeconds: figure(
    'seconds',
    averageSeconds,
    message('figure-average-seconds'),
    message('figure-average-seconds-help'),
  ),
  failures: figure('count', 'failures', message('figure-failures'), message('figure-failures-help')),
  jams: figure('count', 'jams', message('figure-jams'), message('figure-jams-help')),
  spikes: figure('count', 'spikes', message('figure-spikes'), message('figure-spikes-help')),
};

function chuteFigures(chute: number): [string, Figure][] {
  const [coins, takings, values] = [`coins${chute}`, `takings${chute}`, { chute: `${chute}` }] as const;
  return [
    [coins, figure('count', coins, message('figure-chute-coins', values), message('figure-chute-coins-help', values))],
    [
      takings,
      figure('money', takings, message('figure-chute-takings', values), message('figure-chute-takings-help', values)),
    ],
  ];
}

/** Every figure of a cabinet with these lifetime totals, by its name in JSON and CSV. */
export function figuresFor(lifetime: Totals): Record<string, Figure> {
  const { takings, ...others } = FIGURES;
  return { takings, ...Object.fromEntries(chutesIn(lifetime).flatMap(chuteFigures)), ...others };
}

/** A sign goes before the number, as in $1.25, and a word after it, as in 5 kr. */
export function moneyText(minorUnits: number, { currency, decimals }: Currency): string {
  if (minorUnits < 0) return `-${moneyText(-minorUnits, { currency, decimals })}`;
  const label = currency.trim();
  const amount = numberText(minorUnits / 10 ** decimals, decimals);
  return /\p{Sc}$/u.test(label) ? label + amount : `${amount} ${label}`.trim();
}

export function figureText({ unit, of }: Figure, totals: Totals, currency: Currency): string {
  const value = of(totals);
  if (unit === 'seconds') return `${Math.floor(value / 60)}:${String(value % 60).padStart(2, '0')}`;
  return unit === 'money' ? moneyText(value, currency) : numberText(value);
}
