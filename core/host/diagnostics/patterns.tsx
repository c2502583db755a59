import './patterns.css';
import type { ComponentChildren } from 'preact';
import { useControls } from '../ui/hooks.ts';

const BAR_COLORS = ['#fff', '#ff0', '#0ff', '#0f0', '#f0f', '#f00', '#00f', '#000'];
const GREYS = Array.from({ length: 16 }, (_, step) => `rgb(${step * 17} ${step * 17} ${step * 17})`);

/** Fills the whole screen, the button bar's strip too, since its edges are what is being checked. */
export function FullScreen({ close, children }: { close(): void; children: ComponentChildren }) {
  useControls({ a: close, b: close }, { a: 'Back' });
  return (
    <div class="pattern" onClick={close}>
      {children}
    </div>
  );
}

function Bars({ colors }: { colors: readonly string[] }) {
  return (
    <div class="stripes">
      {colors.map((background) => (
        <i style={{ background }} />
      ))}
    </div>
  );
}

export const PATTERNS = [
  {
    label: 'Crosshatch',
    help: 'The red frame should be just visible on every side, the lines straight and the circle round.',
    picture: <div class="crosshatch" />,
  },
  {
    label: 'Colour bars',
    help: 'White, yellow, cyan, green, magenta, red, blue and black.',
    picture: <Bars colors={BAR_COLORS} />,
  },
  {
    label: 'Grey ramp',
    help: 'Sixteen steps, each distinct from the next, with no tint.',
    picture: (
      <>
        <Bars colors={GREYS} />
        <div class="ramp" />
      </>
    ),
  },
];
