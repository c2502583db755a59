import './credits.css';
import type { CabinetSettings } from '#schemas/generated/cabinet-settings.ts';
import { moneyText } from '../../credits/figures.ts';
import { shortOf } from '../../credits/purse.ts';
import { text } from '../../messages/text.ts';
import type { Credits } from '../../protocol/money.ts';
import { useKiosk } from '../flow/context.ts';
import { useLink } from '../link/context.ts';

function adviceFor(
  { reserve, change, towardBonus, full, saved }: Credits,
  coins: CabinetSettings['coins'],
): string | null {
  if (!saved) return text('coin-disk-fault');
  if (coins.freePlay) return text('coin-free-play');
  if (reserve > 0) return text('coin-reserve', { reserve });
  if (full) return text('coin-full');
  const missing = (goal: number, money: number) => ({ money: moneyText(goal - shortOf(goal, money), coins) });
  if (change > 0) return text('coin-more-for-credit', missing(coins.creditPrice, change));
  return towardBonus > 0 && coins.bonusAt > 0 ? text('coin-more-for-bonus', missing(coins.bonusAt, towardBonus)) : null;
}

/** `coins` counts up with each coin, which drops anew. */
export function CoinToast({ coins }: { coins: number }) {
  const link = useLink();
  const { hours } = useKiosk();
  const credits = link.topics.credits.value;
  const away = link.state.value !== 'connected' ? text('coin-safe') : hours.closed.value && text('coin-closed');
  const advice = away || adviceFor(credits, link.topics.settings.value.coins);
  return (
    <aside class="coin-toast">
      <i class="coin" key={coins} />
      <strong>{text('coin-credits', { credits: credits.credits })}</strong>
      {advice && <p>{advice}</p>}
    </aside>
  );
}
