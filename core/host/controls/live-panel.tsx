import { useState } from 'preact/hooks';
import { PLAYERS } from '../../input/controls.ts';
import { signalLabel } from '../../input/labels.ts';
import { fullName } from '../../input/names.ts';
import { type Edge, switchKey } from '../../input/signals.ts';
import { type Target, targetOf } from '../../input/targets.ts';
import { text } from '../../messages/text.ts';
import { useInput } from '../input/context.ts';
import { useCapture } from './hooks.ts';
import { JaguarPicture } from './jaguar-picture.tsx';
import type { LampState } from './lamp.tsx';
import { DoorPicture, StationPicture } from './panel-picture.tsx';

interface Props {
  readonly withJaguar?: boolean;
  /** Which controls the cabinet has. Default: all that are bound. */
  readonly shows?: ((target: Target) => boolean) | undefined;
}

/** A picture of the controls that lights what is down and ticks what has been. It takes every edge. */
export function LivePanel({ withJaguar, shows }: Props) {
  const input = useInput();
  const [tried, setTried] = useState<readonly Edge[]>([]);
  const wiring = input.wiring.value;
  const targetsOf = ({ device, signal }: Edge) => wiring.targets(device, signal);

  useCapture((edge) => {
    const key = switchKey(edge);
    if (!edge.down || edge.stale) return;
    setTried((edges) => [...edges.filter((other) => switchKey(other) !== key), edge]);
  });

  const stateBy = (matches: (edge: Edge) => boolean): LampState =>
    input.edges.closed.value.some(matches) ? 'down' : tried.some(matches) ? 'tried' : 'idle';
  const has = shows ?? ((target: Target) => wiring.isBound(target));
  const stateOf = (target: Target) => (has(target) ? stateBy((edge) => targetsOf(edge).includes(target)) : 'missing');
  const onJaguar = (signal: string) =>
    stateBy((edge) => edge.signal === signal && wiring.profile(edge.device)?.preset === 'jaguar');
  const describe = (edge: Edge) => {
    const profile = wiring.profile(edge.device);
    if (!profile) return null;
    const signal = signalLabel(profile, edge.signal, wiring.settings.jaguarPro);
    const control = fullName(targetsOf(edge)) || text('controls-unbound');
    return text('controls-test-sent', { device: profile.name, signal, control });
  };
  const players = PLAYERS.filter((player) => has(targetOf(player, 'a')) || has(targetOf(player, 'up')));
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
      <p class="last-press">{last ? describe(last) : text('controls-test-press')}</p>
    </>
  );
}
