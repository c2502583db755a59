import { CABINET_CONTROLS, type Player, type PlayerControl } from '../../input/controls.ts';
import { controlName } from '../../input/names.ts';
import { type Target, targetOf } from '../../input/targets.ts';
import { Lamp, type LampState, stickLayout } from './lamp.tsx';

const STATION = [
  ...stickLayout(56, 84),
  { label: 'A', x: 132, y: 96, width: 40 },
  { label: 'B', x: 178, y: 80, width: 40 },
  { label: 'C', x: 226, y: 80, width: 40 },
  { label: 'Start', x: 80, y: 21, width: 54, height: 24 },
  { label: 'Pause', x: 142, y: 21, width: 60, height: 24 },
  { label: 'Option', x: 211, y: 21, width: 68, height: 24 },
];

interface Lit {
  stateOf(target: Target): LampState;
}

/** One player's part of the control panel. */
export function StationPicture({ player, stateOf }: Lit & { player: Player }) {
  return (
    <svg
      class="station"
      viewBox="0 0 256 134"
      style={{ color: `var(--p${player})` }}
      role="img"
      aria-label={`Player ${player}`}
    >
      <rect class="plate" x="1" y="1" width="254" height="132" rx="12" />
      <text class="owner" x="26" y="28">
        P{player}
      </text>
      {STATION.map((lamp) => {
        const target = targetOf(player, lamp.label.toLowerCase() as PlayerControl);
        return <Lamp {...lamp} name={target} state={stateOf(target)} />;
      })}
    </svg>
  );
}

export function DoorPicture({ stateOf }: Lit) {
  return (
    <svg class="door" viewBox="0 0 520 48" role="img" aria-label="Coin door">
      <rect class="plate" x="1" y="1" width="518" height="46" rx="12" />
      {CABINET_CONTROLS.map((control, at) => (
        <Lamp
          x={71 + at * 126}
          y={24}
          width={104}
          height={28}
          label={controlName(control)}
          name={control}
          state={stateOf(control)}
        />
      ))}
    </svg>
  );
}
