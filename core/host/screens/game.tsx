import './visit.css';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { ACTION_BUTTONS, type ActionButton, type Player } from '../../input/controls.ts';
import { text } from '../../messages/text.ts';
import type { Visit } from '../flow/visit.ts';
import type { Interruption } from '../flow/visit-pauses.ts';
import { useInput } from '../input/context.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { useBeat, useControls } from '../ui/hooks.ts';
import { ANY_BUTTON, type Hints } from '../ui/layers.ts';
import { Page } from '../ui/page.tsx';
import { GameMenu } from './game-menu.tsx';
import { CommandQuestion, PauseMenu, QuitQuestion } from './pause-menu.tsx';
import { CreditQuestion, TimeQuestion } from './play-on.tsx';
import { PlayBanner } from './visit-status.tsx';

const READY = { from: 3, beatMs: 700 };

/** A panel may have no Pause button although its encoder has the key, so the hold is what is taught. */
const startHints = (pointing: boolean): Hints =>
  pointing ? { start: text('visit-start'), pause: text('visit-pause') } : { start: text('visit-hold-to-pause') };

function Playing({ visit }: { visit: Visit }) {
  const input = useInput();
  const pause = () => visit.interrupt({ kind: 'menu' });
  const { player: whose, ...hints } = visit.hints.value;
  const mover = whose === 'each' ? undefined : whose;
  // With no keys to name, the hints would be buttons that a finger cannot use.
  const ownerless = whose === 'each' && input.labels.pointing.value;
  useLayoutEffect(() => {
    input.labels.address(mover);
    return () => input.labels.address(undefined);
  }, [mover]);
  // Reached only by a click on the button bar: the controls themselves go straight to the game.
  const tap = (control: ActionButton | 'start') => () => {
    const owner = input.rig.mousePlayer();
    if (whose === 'each' && !input.rig.pointers[owner - 1]?.mouseInUse.peek()) return false;
    for (const phase of ['press', 'release'] as const)
      visit.control({ player: mover ?? owner, control, phase, time: performance.now() });
    return true;
  };
  const { layers } = useUi();
  const newest = visit.choice.players.value as Player;
  // The Start that brought a player in must not also pause the game.
  useLayoutEffect(() => layers.screenChanged(newest), [newest]);
  const takesStart = visit.choice.setup.manifest.startButton === 'game';
  const start = ({ player }: { player: Player }) =>
    visit.sales.hasSeatFor(player) ? visit.sales.join(player) : takesStart ? tap('start')() : pause();
  useControls(
    {
      pause,
      start,
      option: () => visit.interrupt({ kind: 'quit' }),
      ...Object.fromEntries(ACTION_BUTTONS.map((button) => [button, tap(button)])),
    },
    {
      ...(!ownerless && hints),
      ...(takesStart ? startHints(input.labels.pointing.value) : { pause: text('visit-pause') }),
    },
  );
  return (
    <div class="playing">
      <PlayBanner visit={visit} />
    </div>
  );
}

function Loading({ visit }: { visit: Visit }) {
  useControls({}, {});
  return (
    <GameMenu game={visit.choice.listing} title={visit.choice.listing.title}>
      <Page>
        <p class="question">{text('visit-loading')}</p>
      </Page>
    </GameMenu>
  );
}

/** Counts down over the game, which stands still. */
function Ready({ visit }: { visit: Visit }) {
  const { sounds } = useUi();
  const left = READY.from - useBeat(READY.beatMs);
  useControls({}, {});
  useEffect(() => (left > 0 ? sounds.play('move') : visit.pauses.resume()), [left]);
  return (
    <div class="ready">
      <p>{text('visit-ready')}</p>
      <strong key={left}>{Math.max(1, left)}</strong>
    </div>
  );
}

function IdleWarning({ visit }: { visit: Visit }) {
  const left = useLink().topics.settings.value.attract.warningSeconds - useBeat(1000);
  const resume = () => visit.pauses.resume();
  useControls(Object.fromEntries(ANY_BUTTON.map((control) => [control, resume])), {
    a: text('visit-idle-answer'),
  });
  return (
    <GameMenu game={visit.choice.listing} title={text('visit-idle-title')}>
      <Page>
        <div class="countdown" onClick={resume}>
          <strong>{Math.max(0, left)}</strong>
          <p class="question">{text('visit-idle-question')}</p>
        </div>
      </Page>
    </GameMenu>
  );
}

function Interrupted({ visit, interruption }: { visit: Visit; interruption: Exclude<Interruption, { kind: 'idle' }> }) {
  switch (interruption.kind) {
    case 'menu':
      return <PauseMenu visit={visit} />;
    case 'quit':
      return <QuitQuestion visit={visit} />;
    case 'command':
      return <CommandQuestion visit={visit} id={interruption.id} />;
    case 'credit':
      return <CreditQuestion visit={visit} question={interruption.question} />;
    case 'time':
      return <TimeQuestion visit={visit} />;
    case 'ready':
      return <Ready visit={visit} />;
  }
}

export function GameScreen({ visit }: { visit: Visit }) {
  const [paused, idle] = [visit.pauses.beneathIdle.value, visit.pauses.idle.value];
  if (!paused && !idle) return visit.run.started.value ? <Playing visit={visit} /> : <Loading visit={visit} />;
  // What "Still there?" covers stays as it is, such as a help page, for the players to come back to.
  return (
    <>
      <div class="paused" hidden={idle}>
        {paused && <Interrupted visit={visit} interruption={paused} />}
      </div>
      {idle && <IdleWarning visit={visit} />}
    </>
  );
}
