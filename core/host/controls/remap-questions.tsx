import { useState } from 'preact/hooks';
import type { Player } from '../../input/controls.ts';
import { signalLabel } from '../../input/labels.ts';
import { fullName, stepName } from '../../input/names.ts';
import type { Remap } from '../../input/remap.ts';
import type { Target } from '../../input/targets.ts';
import type { Profile } from '../../input/wiring.ts';
import { text, textOf } from '../../messages/text.ts';
import { useInput } from '../input/context.ts';
import { useUi } from '../ui/context.ts';
import { Page } from '../ui/page.tsx';
import { useCapture, useCaptureHints, useCountdown, useHold } from './hooks.ts';
import type { LampState } from './lamp.tsx';
import { DoorPicture, StationPicture } from './panel-picture.tsx';

const SKIP_SECONDS = 6;
/** Long, so that a slow press is still an answer. */
const CANCEL_HOLD_MS = 3000;
const CONFLICTS = {
  skips: 'remap-conflict-skips',
  takes: 'remap-conflict-takes',
  confirms: 'remap-conflict-confirms',
  nothing: 'remap-conflict-nothing',
} as const;

/** For someone who is new to the cabinet: other words and waits, and a picture of only what has been answered. */
interface Coach {
  prompt(): string;
  seconds(): number;
  countdown(seconds: number): string;
  endsOnSkip(): boolean;
}

interface Props {
  readonly remap: Remap;
  readonly profile: Profile;
  /** Left out for the coin door. */
  readonly player?: Player;
  readonly coach?: Coach;
  onDone(): void;
  onCancel(): void;
}

/** Asks for each control in turn. */
export function RemapQuestions({ remap, profile, player, coach, onDone, onCancel }: Props) {
  const input = useInput();
  const { layers } = useUi();
  const [answers, setAnswers] = useState(0);
  const moveOn = () => (remap.step ? setAnswers((count) => count + 1) : onDone());
  const skip = () => {
    if (coach?.endsOnSkip()) return onDone();
    remap.skip();
    moveOn();
  };
  const answered = () => {
    moveOn();
    return remap.conflict === null;
  };
  useCapture((edge) => {
    // The door buttons work the page, unless it is they that are being asked for.
    const isDoor = player && edge.down && !edge.stale && !remap.isGuess(edge.signal);
    const door = isDoor ? input.wiring.value.targets(edge.device, edge.signal) : [];
    if (door.includes('test')) layers.act('b', onCancel);
    else if (door.includes('service')) layers.act('next', skip);
    else if (remap.accept(edge)) layers.act('a', answered);
  });
  const hold = text('remap-hold-to-cancel');
  useCaptureHints(
    coach ? {} : { b: hold },
    player ? { next: text('remap-skip'), a: text('remap-cancel') } : { a: hold },
    onCancel,
  );
  useHold(CANCEL_HOLD_MS, () => true, onCancel);
  const secondsLeft = useCountdown(coach?.seconds() ?? SKIP_SECONDS, answers, skip);

  const { step = [], conflict } = remap;
  const label = (signal: string) => signalLabel(profile, signal, input.wiring.value.settings.jaguarPro);
  const stateOf = (target: Target): LampState => {
    if (step.includes(target)) return 'wanted';
    if (remap.steps.slice(remap.at).some((later) => later.includes(target))) return 'idle';
    return remap.signalsOf([target]).some((signal) => !coach || remap.chosen.has(signal)) ? 'tried' : 'missing';
  };
  const help = conflict
    ? text(CONFLICTS[conflict.again], { signal: label(conflict.signal), control: fullName(conflict.with) })
    : text(player && !coach ? 'remap-advice-door' : 'remap-advice');
  const signals = remap.signalsOf(step).map(label).join(' / ') || text('controls-unbound');

  return (
    <Page help={help} warning={conflict !== null}>
      <div class="remap">
        <p>{coach?.prompt() ?? text('remap-press')}</p>
        <h1>{textOf(stepName(step))}</h1>
        {player ? <StationPicture player={player} stateOf={stateOf} /> : <DoorPicture stateOf={stateOf} />}
        <p class="last-press" onClick={skip}>
          {coach?.countdown(secondsLeft) ?? text('remap-countdown', { seconds: secondsLeft, signals })}
        </p>
      </div>
    </Page>
  );
}
