import './books.css';
import type { CoinsSettings } from '#schemas/generated/coins-settings.ts';
import { MONEY_SETTINGS, moneyText } from '../../credits/figures.ts';
import { CHUTES, type Chute, EMPTY_PURSE, takeCoin } from '../../credits/purse.ts';
import { rowsOf } from '../../settings/field.ts';
import { fieldRows } from '../form/form.tsx';
import { useLink } from '../link/context.ts';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useSettings } from '../operator/settings-page.tsx';
import { Menu } from '../ui/menu.tsx';
import { counted } from '../ui/words.ts';
import { useClearCreditsRow } from './reset-rows.ts';

/** What the settings come to, worked out by the rules that a real coin meets. */
function offerOf(chute: Chute, coins: CoinsSettings): string {
  const offer = (money: number) => {
    const pulses = Math.ceil(money / coins[`chute${chute}`]);
    const atOnce = { ...coins, [`chute${chute}`]: pulses * coins[`chute${chute}`] };
    return `${counted(pulses, 'coin')} = ${counted(takeCoin(EMPTY_PURSE, chute, atOnce).purse.credits, 'credit')}`;
  };
  return [...new Set([coins.creditPrice, coins.bonusAt].filter(Boolean).map(offer))].join(', ');
}

function CoinsPage({ close }: PageViewProps) {
  const clearRow = useClearCreditsRow();
  const form = useSettings('coins');
  if (!form) return <Menu rows={[]} onBack={close} loading />;
  const coins = form.binding.values as CoinsSettings;
  const rows = rowsOf(form.field).flatMap(([name, field]) => {
    const money = MONEY_SETTINGS.find((row) => row === name);
    const shown = money && { value: coins[money] === 0 ? 'No bonus' : moneyText(coins[money], coins) };
    return fieldRows({ ...form, field, path: [name] }, name).map((row) => ({ ...row, ...shown }));
  });
  return (
    <Menu rows={[...rows, clearRow]} onBack={close}>
      <div class="offers">
        {CHUTES.map((chute) => (
          <p>
            <span>Chute {chute}</span> {offerOf(chute, coins)}
          </p>
        ))}
      </div>
    </Menu>
  );
}

export const coinsPage: OperatorPage = {
  title: 'Coins',
  help: 'Free play, prices, the bonus and the coin chutes.',
  order: 20,
  Summary: () => {
    const { coins } = useLink().topics.settings.value;
    return coins.freePlay ? 'Free play' : `${moneyText(coins.creditPrice, coins)} a credit`;
  },
  View: CoinsPage,
};
