import { useLayoutEffect } from 'preact/hooks';
import { ACTION_BUTTONS, type ActionButton } from '../../input/controls.ts';
import type { Interruption, Visit } from '../flow/visit.ts';
import { useInput } from '../input/context.ts';
import { useLink } from '../link/context.ts';
import { Confirm, confirmedRow } from '../ui/confirm.tsx';
import { useBeat, useControls } from '../ui/hooks.ts';
import { ANY_BUTTON } from '../ui/layers.ts';
import { Menu } from '../ui/menu.tsx';
import { Page } from '../ui/page.tsx';
import type { Row } from '../ui/row.ts';
import { counted } from '../ui/words.ts';
import { GameMenu } from './game-menu.tsx';
import { aboutRow, helpRows } from './help.tsx';

const QUIT_QUESTION = 'End this game?';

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
  const tap = (control: ActionButton) => () => {
    const owner = input.rig.mousePlayer();
    if (whose === 'each' && !input.rig.pointers[owner - 1]?.mouseInUse.peek()) return false;
    for (const phase of ['press', 'release'] as const)
      visit.control({ player: mover ?? owner, control, phase, time: performance.now() });
    return true;
  };
  useControls(
    {
      pause,
      start: pause,
      option: () => visit.interrupt({ kind: 'quit' }),
      ...Object.fromEntries(ACTION_BUTTONS.map((button) => [button, tap(button)])),
    },
    { ...(!ownerless && hints), pause: 'Pause' },
  );
  return <div class="playing" />;
}

function Loading({ visit }: { visit: Visit }) {
  useControls({}, {});
  return (
    <GameMenu game={visit.choice.listing} title={visit.choice.listing.title}>
      <Page>
        <p class="question">Get ready…</p>
      </Page>
    </GameMenu>
  );
}

function PauseMenu({ visit }: { visit: Visit }) {
  const { manifest } = visit.choice.setup;
  const resume = () => visit.resume();
  const commands = manifest.commands.map(({ id, title, confirm }): Row => {
    const give = () => visit.command(id);
    return confirm ? confirmedRow(title, confirm, give) : { label: title, pick: give };
  });
  const rows: Row[] = [
    { label: 'Resume', tone: 'primary', pick: resume },
    ...commands,
    ...helpRows(manifest),
    aboutRow(manifest),
    { label: 'Quit', pick: () => visit.interrupt({ kind: 'quit' }) },
  ];
  return <Menu rows={rows} onBack={resume} handlers={{ pause: resume, start: resume }} />;
}

function CreditQuestion({ visit, question }: { visit: Visit; question: string }) {
  const price = visit.choice.price.value;
  const short = price > useLink().topics.credits.value.credits;
  const decline = () => visit.answerCredit(false);
  const pay: Row = {
    label: short ? 'Insert coin' : 'Yes',
    tone: 'primary',
    value: counted(price, 'credit'),
    pick: () => !short && visit.payForMore(),
  };
  return (
    <Menu rows={[pay, { label: 'No, thanks', pick: decline }]} onBack={decline}>
      <p class="question">{question}</p>
    </Menu>
  );
}

function IdleWarning({ visit }: { visit: Visit }) {
  const left = useLink().topics.settings.value.attract.warningSeconds - useBeat(1000);
  const resume = () => visit.resume();
  useControls(Object.fromEntries(ANY_BUTTON.map((control) => [control, resume])), { a: 'Keep playing' });
  return (
    <Page>
      <div class="countdown" onClick={resume}>
        <strong>{Math.max(0, left)}</strong>
        <p class="question">Press any button to keep playing.</p>
      </div>
    </Page>
  );
}

function Interrupted({ visit, interruption }: { visit: Visit; interruption: Interruption }) {
  const resume = () => visit.resume();
  switch (interruption.kind) {
    case 'menu':
      return <PauseMenu visit={visit} />;
    case 'quit':
      return (
        <Confirm question={QUIT_QUESTION} no="Keep playing" yes="Quit" onYes={() => visit.end('quit')} onNo={resume} />
      );
    case 'idle':
      return <IdleWarning visit={visit} />;
    case 'credit':
      return <CreditQuestion visit={visit} question={interruption.question} />;
    case 'command': {
      const { title = '', confirm = '' } =
        visit.choice.setup.manifest.commands.find(({ id }) => id === interruption.id) ?? {};
      return <Confirm question={confirm} yes={title} onYes={() => visit.command(interruption.id)} onNo={resume} />;
    }
  }
}

const TITLES = { menu: 'Paused', quit: 'Quit', idle: 'Still there?', credit: 'Play on?', command: 'Paused' };

export function GameScreen({ visit }: { visit: Visit }) {
  const interruption = visit.interruption.value;
  if (!interruption) return visit.run.started.value ? <Playing visit={visit} /> : <Loading visit={visit} />;
  return (
    <GameMenu game={visit.choice.listing} title={TITLES[interruption.kind]}>
      <Interrupted key={interruption.kind} visit={visit} interruption={interruption} />
    </GameMenu>
  );
}
