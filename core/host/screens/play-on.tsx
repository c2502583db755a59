import { useEffect, useMemo } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import type { Visit } from '../flow/visit.ts';
import { useLink } from '../link/context.ts';
import { Confirm } from '../ui/confirm.tsx';
import { useBeat } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { GameMenu } from './game-menu.tsx';

/** Long enough to find a coin. */
const SECONDS_TO_DECIDE = 20;

function payRow({ account }: Visit, label: string, pay: () => unknown): Row {
  const [credits, short] = [account.state.value?.more?.price ?? 0, account.shortOf('more') > 0];
  return {
    id: 'pay',
    label: short ? text('visit-insert-coin') : label,
    tone: 'primary',
    value: credits > 0 ? text('visit-price', { credits }) : undefined,
    pick: () => !short && pay(),
  };
}

const declineRow = ({ sales }: Visit): Row => ({
  id: 'decline',
  label: text('visit-decline'),
  pick: () => sales.decline(),
});

/** The game asks for another credit. */
export function CreditQuestion({ visit, question }: { visit: Visit; question: string }) {
  const rows = [payRow(visit, text('visit-accept'), () => visit.sales.buyContinue()), declineRow(visit)];
  return (
    <GameMenu game={visit.choice.listing} title={text('visit-play-on-title')}>
      <Menu rows={rows} onBack={() => visit.sales.decline()}>
        <p class="question">{question}</p>
      </Menu>
    </GameMenu>
  );
}

/** The time that was paid for is over. B does not end the game, since it may be the button that was being played with. */
export function TimeQuestion({ visit }: { visit: Visit }) {
  const { credits, change } = useLink().topics.credits.value;
  const beat = useBeat(1000);
  // Each coin starts the count again.
  const left = SECONDS_TO_DECIDE - beat + useMemo(() => beat, [credits, change]);
  useEffect(() => void (left <= 0 && visit.sales.decline()), [left]);
  const minutes = visit.account.state.value?.more?.minutes ?? 0;
  const rows = [payRow(visit, text('visit-play-on'), () => visit.sales.buyTime()), declineRow(visit)];
  return (
    <GameMenu game={visit.choice.listing} title={text('visit-time-title')}>
      <Menu rows={rows}>
        <div class="time-question">
          <strong class="dial" style={{ '--share': left / SECONDS_TO_DECIDE }}>
            {Math.max(0, left)}
          </strong>
          <p class="question">{minutes > 0 ? text('visit-time-question', { minutes }) : text('visit-play-on-title')}</p>
        </div>
      </Menu>
    </GameMenu>
  );
}

/** The pause menu's row that buys time ahead, while there is a countdown. */
export function moreTimeRows(visit: Visit): Row[] {
  const { account, sales } = visit;
  const more = account.state.value?.more;
  if (!more?.minutes || account.secondsLeft.value === null) return [];
  const [label, short] = [text('visit-add-time', { minutes: more.minutes }), account.shortOf('more')];
  const row = { id: 'more-time', label, value: text('visit-price', { credits: more.price }) };
  if (short > 0) return [{ ...row, help: text('visit-add-time-short', { credits: short }), pick: () => false }];
  const question = text('visit-add-time-question', { credits: more.price });
  const open = (close: () => void) => (
    <Confirm question={question} yes={label} onYes={() => sales.buyTime().then(close)} onNo={close} />
  );
  return [{ ...row, open }];
}
