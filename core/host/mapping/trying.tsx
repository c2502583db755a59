import { useLayoutEffect, useState } from 'preact/hooks';
import type { ControlEvent } from '../../input/controls.ts';
import { controlName } from '../../input/names.ts';
import { text, textOf } from '../../messages/text.ts';
import { actionsOf, isMapped, type Mapping } from '../../protocol/key-map.ts';
import { StartHold } from '../flow/start-hold.ts';
import { useInput } from '../input/context.ts';
import { useUi } from '../ui/context.ts';
import { useControls } from '../ui/hooks.ts';
import { useGames } from './context.ts';
import type { GameTrial } from './game-trial.ts';
import { actionsText } from './key-names.ts';

/** Gives the whole panel to a game on trial, and says what each press did. */
export function Trying({ trial, mapping, close }: { trial: GameTrial; mapping: Mapping; close(): void }) {
  const input = useInput();
  const { monitor } = useGames();
  const { notices, layers } = useUi();
  const { run } = trial;
  const [did, setDid] = useState<string>();
  const { player: _, ...hints } = trial.hints.value;
  const back = text('mapping-back-to-controls');
  // The controls are read below, with their releases. Only a click on the bar's Pause comes this way.
  useControls({ pause: close }, { ...hints, a: layers.doorButtons.value ? back : hints.a, next: '', pause: back });

  useLayoutEffect(() => {
    const hold = new StartHold(close);
    const play = (event: ControlEvent) => {
      const { control, phase } = event;
      if (control === 'option' || (control === 'start' && mapping.startButton === 'pause'))
        return phase === 'press' && close();
      if (control === 'start') hold.accept(event);
      const player = trial.seatOf(event.player);
      if (!player || control === 'pause') return;
      run.feed({ type: 'control', event: { ...event, player } });
      if (phase !== 'press' || !isMapped(control)) return;
      const actions = actionsText(actionsOf(mapping.keys, player, control));
      setDid(text('mapping-does', { control: textOf(controlName(`p${player}.${control}`)), actions }));
    };
    const stops = [
      input.onControl(play),
      input.onPointer((action) => {
        const player = trial.seatOf(action.player);
        if (player) run.feed({ type: 'pointer', action: { ...action, player, y: action.y / monitor.stageShare } });
      }),
      input.onSwitch(({ control, down }) => down && control === 'test' && close()),
    ];
    input.changeScreen();
    input.rig.setInGame(true);
    run.pause(false);
    return () => {
      for (const stop of stops) stop();
      hold.cancel();
      run.pause(true);
      input.rig.setInGame(false);
      input.changeScreen();
    };
  }, [trial]);

  useLayoutEffect(() => {
    if (!trial.ended) return;
    const failure = run.failure.peek();
    if (failure === null) notices.show(text('mapping-game-over'));
    else notices.show(text('mapping-game-failed', { cause: textOf(failure).split('\n')[0] ?? '' }), 'bad');
    close();
  }, [trial.ended]);

  return (
    <div class={run.started.value ? 'trying started' : 'trying'}>
      <p>
        {text(run.started.value ? 'mapping-trying' : 'mapping-loading')}
        {did && <b>{did}</b>}
      </p>
    </div>
  );
}
