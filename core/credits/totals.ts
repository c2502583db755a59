/** What the books count. Money is in minor units, such as cents. */
const NO_TOTALS = {
  /** Coins or pulses from each chute, and their money. Further chutes appear with their first coin. */
  coins1: 0,
  coins2: 0,
  takings1: 0,
  takings2: 0,
  jams: 0,
  /** Credits, by how they came and went. */
  bought: 0,
  bonus: 0,
  service: 0,
  spent: 0,
  refunded: 0,
  cleared: 0,
  /** The money behind the credits that were spent and not refunded, and behind those that were cleared. */
  earnings: 0,
  moneyCleared: 0,
  plays: 0,
  freePlays: 0,
  continues: 0,
  failures: 0,
  /** The plays that ended without a failure, and their length. */
  timedPlays: 0,
  seconds: 0,
  /** Pulses that were too short to be coins. */
  spikes: 0,
};

export type Totals = Readonly<typeof NO_TOTALS> & { readonly [ofChute: `${'coins' | 'takings'}${number}`]: number };
/** What one entry of the ledger adds to the totals. */
export type Amounts = Partial<Totals>;

export function sumOf(first: Amounts, second: Amounts): Amounts {
  const sum: Record<string, number | undefined> = { ...first };
  for (const [name, amount] of Object.entries(second)) if (amount) sum[name] = (sum[name] ?? 0) + amount;
  return sum;
}

export const totalsOf = (amounts: Amounts = {}): Totals => ({ ...NO_TOTALS, ...amounts }) as Totals;

/** The numbers of the chutes that these totals know, in order. */
export function chutesIn(totals: Amounts): number[] {
  const chutes = Object.keys(totals).flatMap((name) => /^takings(\d+)$/.exec(name)?.[1] ?? []);
  return chutes.map(Number).sort((a, b) => a - b);
}

export function takingsOf(totals: Amounts): number {
  return chutesIn(totals).reduce((sum, chute) => sum + (totals[`takings${chute}`] ?? 0), 0);
}

/**
 * The part of a refund, or of taking one back, that belongs to a period in which the game has these totals.
 * What was paid before the books were cleared is not this period's to give back.
 */
export function reversalWithin(period: Totals, reversal: Amounts): Amounts {
  if (period.plays + period.continues + period.spent === 0) return {};
  const { refunded = 0, earnings = 0, failures = 0 } = reversal;
  return {
    ...reversal,
    refunded: Math.max(-period.refunded, Math.min(refunded, period.spent - period.refunded)),
    earnings: Math.max(-period.earnings, earnings),
    failures: Math.max(-period.failures, failures),
  };
}
