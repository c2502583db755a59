import './credits.css';
import { moneyText } from '../../credits/figures.ts';
import { shortOf } from '../../credits/purse.ts';
import { text } from '../../messages/text.ts';
import { useKiosk } from '../flow/context.ts';
import { useLink } from '../link/context.ts';

/** The corner of the button bar. During a game it leaves the room to the game's buttons. */
export function CreditDisplay() {
  const link = useLink();
  const { flow } = useKiosk();
  const { topics } = link;
  const inGame = flow.screenName.value === 'game';
  const [{ coins }, { credits, reserve, change }] = [topics.settings.value, topics.credits.value];
  if (coins.freePlay) return inGame ? null : <span class="credits">{text('coins-free-play')}</span>;
  const towardCredit = shortOf(coins.creditPrice, change);
  const extra = reserve > 0 ? reserve : towardCredit > 0 && moneyText(towardCredit, coins);
  return (
    <span class="credits">
      <i class="coin" />
      {!inGame && <span class="word">{text('credits-label')} </span>}
      {credits}
      {extra && !inGame && <small> +{extra}</small>}
    </span>
  );
}
