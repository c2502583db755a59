import './credits.css';
import type { CabinetSettings } from '#schemas/generated/cabinet-settings.ts';
import { moneyText } from '../../credits/figures.ts';
import type { Credits } from '../../protocol/money.ts';
import { useKiosk } from '../flow/context.ts';
import { useLink } from '../link/context.ts';
import { counted } from '../ui/words.ts';

function adviceFor(
  { credits, reserve, change, towardBonus, saved }: Credits,
  coins: CabinetSettings['coins'],
): string | null {
  if (!saved) return 'Please tell the staff: the disk has a fault';
  if (coins.freePlay) return 'Play is free: no coins needed';
  if (reserve > 0) return `Full: ${reserve} more kept for later`;
  if (credits >= coins.creditLimit) return 'Full: no more coins, please';
  if (change > 0) return `${moneyText(coins.creditPrice - change, coins)} more for a credit`;
  const toBonus = coins.bonusAt - towardBonus;
  return towardBonus > 0 && toBonus > 0 ? `${moneyText(toBonus, coins)} more for a bonus` : null;
}

/** `coins` counts up with each coin, which drops anew. */
export function CoinToast({ coins }: { coins: number }) {
  const link = useLink();
  const { hours } = useKiosk();
  const credits = link.topics.credits.value;
  const away =
    link.state.value !== 'connected' ? 'Your coin is safe' : hours.closed.value && 'Closed now: credits are kept';
  const advice = away || adviceFor(credits, link.topics.settings.value.coins);
  return (
    <aside class="coin-toast">
      <i class="coin" key={coins} />
      <strong>{counted(credits.credits, 'credit')}</strong>
      {advice && <p>{advice}</p>}
    </aside>
  );
}
