import type { Direction } from '../../input/controls.ts';

interface LampProps {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height?: number;
  readonly label: string;
  /** Drawn in place of the label. */
  readonly arrow?: Direction;
  /** What tests and screen readers call it. */
  readonly name: string;
  readonly state: LampState;
}

export type LampState = 'idle' | 'tried' | 'down' | 'wanted' | 'missing';

/** One switch in a picture, centred on x and y. A tick marks one that has been seen to work. */
export function Lamp({ x, y, width, height = width, label, arrow, name, state }: LampProps) {
  const radius = Math.min(width, height) / 2;
  return (
    <g class={`lamp ${state}`} data-lamp={name} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={radius} />
      {arrow ? <path class="way" d={ARROWS[arrow]} /> : <text y="5.5">{label}</text>}
      {state === 'tried' && (
        <path class="tick" d="M-4 0l3 3l6-7" transform={`translate(${width / 2 - 3} ${3 - height / 2})`} />
      )}
    </g>
  );
}

/** Drawn, because the cabinet's fonts have no arrows. */
const ARROWS: Record<Direction, string> = {
  up: 'M0-7l7 11h-14z',
  down: 'M0 7l7-11h-14z',
  left: 'M-7 0l11 7v-14z',
  right: 'M7 0l-11 7v-14z',
};

/** The four directions round a centre. */
export function stickLayout(x: number, y: number) {
  const reach = 27;
  return [
    { arrow: 'up', x, y: y - reach, width: 30 },
    { arrow: 'down', x, y: y + reach, width: 30 },
    { arrow: 'left', x: x - reach, y, width: 30 },
    { arrow: 'right', x: x + reach, y, width: 30 },
  ] as const;
}
