import type { Amounts } from '#core/credits/totals.ts';

export type TalliesByKey = Readonly<Record<string, Amounts>>;

/** The sum of `added` less the sum of `taken`, without the amounts that come to nothing. */
export function netOf(added: readonly Amounts[], taken: readonly Amounts[] = []): Amounts {
  const net: Record<string, number> = {};
  const count = (all: readonly Amounts[], sign: number) => {
    for (const [name, amount = 0] of all.flatMap(Object.entries)) net[name] = (net[name] ?? 0) + sign * amount;
  };
  count(added, 1);
  count(taken, -1);
  return Object.fromEntries(Object.entries(net).filter(([, amount]) => amount !== 0));
}

/** The same for each key. */
export function netByKey(added: readonly TalliesByKey[], taken: readonly TalliesByKey[] = []): TalliesByKey {
  const at = (key: string, all: readonly TalliesByKey[]) => all.map((tallies) => tallies[key] ?? {});
  const keys = new Set([...added, ...taken].flatMap(Object.keys));
  const nets = [...keys].map((key) => [key, netOf(at(key, added), at(key, taken))] as const);
  return Object.fromEntries(nets.filter(([, net]) => Object.keys(net).length > 0));
}

export function withKeys(tallies: TalliesByKey, wanted: (key: string) => boolean): TalliesByKey {
  return Object.fromEntries(Object.entries(tallies).filter(([key]) => wanted(key)));
}

export const withoutPeriod = (tallies: TalliesByKey) => withKeys(tallies, (key) => !key.startsWith('period/'));
