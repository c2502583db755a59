import './patterns.css';
import type { ComponentChildren } from 'preact';
import { text } from '../../messages/text.ts';
import { useControls } from '../ui/hooks.ts';

const BAR_COLORS = ['#fff', '#ff0', '#0ff', '#0f0', '#f0f', '#f00', '#00f', '#000'];
const GREYS = Array.from({ length: 16 }, (_, step) => `rgb(${step * 17} ${step * 17} ${step * 17})`);

/** Fills the whole screen, the button bar's strip too, since its edges are what is being checked. */
export function FullScreen({ close, children }: { close(): void; children: ComponentChildren }) {
  useControls({ a: close, b: close }, { a: text('ui-back') });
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
    id: 'crosshatch',
    label: 'tests-crosshatch',
    help: 'tests-crosshatch-help',
    picture: <div class="crosshatch" />,
  },
  {
    id: 'colour-bars',
    label: 'tests-colour-bars',
    help: 'tests-colour-bars-help',
    picture: <Bars colors={BAR_COLORS} />,
  },
  {
    id: 'grey-ramp',
    label: 'tests-grey-ramp',
    help: 'tests-grey-ramp-help',
    picture: (
      <>
        <Bars colors={GREYS} />
        <div class="ramp" />
      </>
    ),
  },
] as const;
