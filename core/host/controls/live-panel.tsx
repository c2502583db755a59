import { useState } from 'preact/hooks';
import type { Player } from '../../input/controls.ts';
import { signalLabel } from '../../input/labels.ts';
import { fullName } from '../../input/names.ts';
import { type Edge, switchKey } from '../../input/signals.ts';
import type { Target } from '../../input/targets.ts';
import { useInput } from '../input/context.ts';
import { useCapture, useDelay } from './hooks.ts';
import { JaguarPicture } from './jaguar-picture.tsx';
import type { LampState } from './lamp.tsx';
import { DoorPicture, StationPicture } from './panel-picture.tsx';

const HOLD_MS = 1200;

interface Props {
  readonly players: readonly Player[];
  readonly withJaguar?: boolean;
  /** Every control is being tried, so the way out is to hold one: this button, or Test. */
  readonly hold: 'a' | 'b';
  onHeld(): void;
  onPress?(): void;
}

/** A picture of the controls that lights what is down and ticks what has been. */
export function LivePanel({ players, withJaguar, hold, onHeld, onPress }: Props) {
  const input = useInput();
  const [tried, setTried] = useState<readonly Edge[]>([]);
  const [holding, setHolding] = useState<string | null>(null);
  const wiring = input.wiring.value;
  const targetsOf = ({ device, signal }: Edge) => wiring.targets(device, signal);

  useCapture((edge) => {
    const key = switchKey(edge);
    if (!edge.down) setHolding((held) => (held === key ? null : held));
    if (!edge.down || edge.stale) return;
    setTried((edges) => [...edges.filter((other) => switchKey(other) !== key), edge]);
    if (targetsOf(edge).some((target) => target === 'test' || target.endsWith(`.${hold}`))) setHolding(key);
    onPress?.();
  });
  useDelay(HOLD_MS, holding, onHeld);

  const stateBy = (matches: (edge: Edge) => boolean): LampState =>
    input.edges.closed.value.some(matches) ? 'down' : tried.some(matches) ? 'tried' : 'idle';
  const stateOf = (target: Target) =>
    wiring.isBound(target) ? stateBy((edge) => targetsOf(edge).includes(target)) : 'missing';
  const onJaguar = (signal: string) =>
    stateBy((edge) => edge.signal === signal && wiring.profile(edge.device)?.preset === 'jaguar');
  const describe = (edge: Edge) => {
    const profile = wiring.profile(edge.device);
    const job = fullName(targetsOf(edge)) || 'not bound';
    return profile && `${profile.name} sent ${signalLabel(profile, edge.signal, wiring.settings.jaguarPro)}: ${job}`;
  };
  const last = tried.at(-1);

  return (
    <>
      <div class="pictures">
        <div class="panel-picture">
          {players.map((player) => (
            <StationPicture player={player} stateOf={stateOf} />
          ))}
          <DoorPicture stateOf={stateOf} />
        </div>
        {withJaguar && <JaguarPicture pro={wiring.settings.jaguarPro} stateOf={onJaguar} />}
      </div>
      <p class="last-press">{last ? describe(last) : 'Press anything.'}</p>
    </>
  );
}
