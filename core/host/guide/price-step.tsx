import { useState } from 'preact/hooks';
import type { CoinsSettings } from '#schemas/generated/coins-settings.ts';
import { moneyText } from '../../credits/figures.ts';
import { steppedMoney } from '../../credits/money-settings.ts';
import { text } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import { Titled } from '../ui/page.tsx';
import type { Row } from '../ui/row.ts';

const CURRENCIES = [
  { currency: '$', decimals: 2 },
  { currency: '€', decimals: 2 },
  { currency: '£', decimals: 2 },
  { currency: '¥', decimals: 0 },
  { currency: 'kr', decimals: 0 },
];
const DEAREST = 100_000;

/** Nothing is stored until the last row, so a coin is never sold at a price that the owner is only passing. */
function PricePage({ save, close }: { save(coins: CoinsSettings): void; close(): void }) {
  const stored = useLink().topics.settings.value.coins;
  const [coins, setCoins] = useState({ ...stored, freePlay: false });
  const moneyRow = (id: 'chute1' | 'chute2' | 'creditPrice', label: string, help: string): Row => ({
    id,
    label,
    help,
    value: moneyText(coins[id], coins),
    adjusts: true,
    step: (direction, repeats) => {
      const amount = steppedMoney(id, coins[id], direction, [coins.chute1, coins.chute2], repeats > 0);
      return amount !== coins[id] && amount <= DEAREST && setCoins({ ...coins, [id]: amount });
    },
  });
  const at = CURRENCIES.findIndex(({ currency }) => currency === coins.currency);
  const rows: Row[] = [
    {
      id: 'currency',
      label: text('guide-currency'),
      value: coins.currency,
      help: text('guide-currency-help'),
      step: (direction) => setCoins({ ...coins, ...CURRENCIES[wrapped(at + direction, CURRENCIES.length)] }),
    },
    moneyRow('chute1', text('guide-coin', { chute: 1 }), text('guide-coin-help')),
    moneyRow('chute2', text('guide-coin', { chute: 2 }), text('guide-coin-help')),
    moneyRow('creditPrice', text('guide-credit'), text('guide-credit-help')),
    { id: 'done', label: text('guide-go-on'), tone: 'primary', pick: () => save(coins) },
  ];
  return <Menu rows={rows} onBack={close} />;
}

export function PriceStep({ next, back }: { next(): void; back(): void }) {
  const { call } = useLink();
  const { notices } = useUi();
  const save = (coins: Partial<CoinsSettings>) => call.setSetting('coins', coins).then(next, notices.showError);
  const rows: Row[] = [
    { id: 'free', label: text('guide-free'), help: text('guide-free-help'), pick: () => save({ freePlay: true }) },
    {
      id: 'paid',
      label: text('guide-paid'),
      help: text('guide-paid-help'),
      open: (close) => <PricePage save={save} close={close} />,
    },
  ];
  return (
    <Titled title={text('guide-price-title')}>
      <Menu rows={rows} onBack={back}>
        <p class="pitch">{text('guide-price-pitch')}</p>
      </Menu>
    </Titled>
  );
}
