import './credits.css';
import { moneyText } from '../../credits/figures.ts';
import { useKiosk } from '../flow/context.ts';
import { useLink } from '../link/context.ts';

/** The corner of the button bar. During a game it leaves the room to the game's buttons. */
export function CreditDisplay() {
  const link = useLink();
  const { flow } = useKiosk();
  const { topics } = link;
  const inGame = flow.screenName.value === 'game';
  const [{ coins }, { credits, reserve, change }] = [topics.settings.value, topics.credits.value];
  if (coins.freePlay) return inGame ? null : <span class="credits">Free play</span>;
  const extra = reserve > 0 ? reserve : change > 0 && moneyText(change, coins);
  return (
    <span class="credits">
      <i class="coin" />
      {!inGame && <span class="word">Credits </span>}
      {credits}
      {extra && !inGame && <small> +{extra}</small>}
    </span>
  );
}
