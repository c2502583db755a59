import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../../input/controls.ts';
import { onTimer } from '../../input/schedule.ts';
import { text } from '../../messages/text.ts';
import { useKiosk } from '../flow/context.ts';
import { HOLD_TO_PAUSE_MS } from '../flow/start-hold.ts';
import type { Visit } from '../flow/visit.ts';
import { useUi } from '../ui/context.ts';
import { classes } from '../ui/hooks.ts';

const TICKING_SECONDS = 5;
const TIME_ADDED_MS = 2500;

const clockText = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function TimeLeft({ visit: { account } }: { visit: Visit }) {
  const { sounds } = useUi();
  const left = account.secondsLeft.value;
  useEffect(() => void (left && left <= TICKING_SECONDS && sounds.play('move')), [left]);
  if (left === null) return null;
  const state = account.state.value;
  const whole = state?.byTime && state.more ? state.more.minutes * 60 : 60;
  return (
    <span
      class={classes('time-left', account.runningOut.value && 'low')}
      style={{ '--share': Math.min(1, left / whole) }}
    >
      <i class="dial" />
      {clockText(left)}
    </span>
  );
}

function JoinOffer({ visit }: { visit: Visit }) {
  const { layers } = useUi();
  const player = visit.account.state.value?.join?.player as Player | undefined;
  if (!player || !visit.playing) return null;
  return (
    <span
      class="join-offer"
      style={{ '--seat': `var(--p${player})` }}
      onClick={() => layers.act('a', () => visit.sales.join(player))}
    >
      <kbd>{text('visit-join-button', { player })}</kbd>
      {text('visit-join')}
    </span>
  );
}

/** In the button bar, where it hides nothing of the game: the free seat and the time left. */
export function VisitStatus() {
  const { flow } = useKiosk();
  const visit = flow.visit.value;
  if (!visit || flow.operatorOpen.value) return null;
  return (
    <span class="visit-status">
      <JoinOffer visit={visit} />
      <TimeLeft visit={visit} />
    </span>
  );
}

/** True for a moment after the limit has moved. */
function useTimeAdded(allowedSeconds: number): boolean {
  const [announced, setAnnounced] = useState(allowedSeconds);
  useEffect(() => onTimer(TIME_ADDED_MS, () => setAnnounced(allowedSeconds)), [allowedSeconds]);
  return allowedSeconds > announced;
}

/** Rises from the button bar when there is something that the players must know now. */
export function PlayBanner({ visit: { account, startHold } }: { visit: Visit }) {
  const added = useTimeAdded(account.state.value?.allowedSeconds ?? 0) && account.secondsLeft.value !== null;
  if (startHold.holder.value !== null)
    return (
      <p key="hold" class="play-banner hold" style={{ '--hold': `${HOLD_TO_PAUSE_MS}ms` }}>
        {text('visit-keep-holding')}
      </p>
    );
  if (added)
    return (
      <p key="added" class="play-banner added">
        {text('visit-time-added')}
      </p>
    );
  if (!account.runningOut.value) return null;
  const minutes = account.state.value?.more?.minutes;
  return (
    <p key="time" class="play-banner">
      {!minutes
        ? text('visit-running-out')
        : account.shortOf('more') > 0
          ? text('visit-running-out-coin', { minutes })
          : text('visit-running-out-credit')}
    </p>
  );
}
