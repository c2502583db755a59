import { ACTION_BUTTONS, CABINET_CONTROLS, type Player } from '../../input/controls.ts';
import { controlName } from '../../input/names.ts';
import { type Target, targetOf } from '../../input/targets.ts';
import { text, textOf } from '../../messages/text.ts';
import { Lamp, type LampState, stickLayout } from './lamp.tsx';

/** Two rows of four, A to D above E to H, curved as on a fighting stick. */
const BUTTONS = ACTION_BUTTONS.map((control, at) => ({
  control,
  x: 119 + (at % 4) * 38,
  y: (at < 4 ? 61 : 101) + (at % 4 === 0 ? 8 : 0),
  width: 33,
}));
const STATION = [
  ...stickLayout(51, 84).map((lamp) => ({ ...lamp, control: lamp.arrow })),
  ...BUTTONS,
  { control: 'start', x: 80, y: 21, width: 54, height: 24 },
  { control: 'pause', x: 142, y: 21, width: 60, height: 24 },
  { control: 'option', x: 211, y: 21, width: 68, height: 24 },
] as const;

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
      aria-label={text('controls-player-number', { player })}
    >
      <rect class="plate" x="1" y="1" width="254" height="132" rx="12" />
      <text class="owner" x="26" y="28">
        {text('control-player-short', { player })}
      </text>
      {STATION.map(({ control, ...lamp }) => {
        const target = targetOf(player, control);
        return <Lamp {...lamp} label={textOf(controlName(target))} name={target} state={stateOf(target)} />;
      })}
    </svg>
  );
}

export function DoorPicture({ stateOf }: Lit) {
  return (
    <svg class="door" viewBox="0 0 520 48" role="img" aria-label={text('controls-coin-door')}>
      <rect class="plate" x="1" y="1" width="518" height="46" rx="12" />
      {CABINET_CONTROLS.map((control, at) => (
        <Lamp
          x={50 + at * 84}
          y={24}
          width={76}
          height={28}
          label={textOf(controlName(control))}
          name={control}
          state={stateOf(control)}
        />
      ))}
    </svg>
  );
}
