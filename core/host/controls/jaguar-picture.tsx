import { signalLabel } from '../../input/labels.ts';
import { text } from '../../messages/text.ts';
import { Lamp, type LampState, stickLayout } from './lamp.tsx';

const BODY =
  'M40 12Q140-8 240 12Q278 22 278 80Q278 130 246 200Q232 232 226 296Q224 318 200 318H80Q56 318 54 296Q48 232 34 200Q2 130 2 80Q2 22 40 12Z';
const KEYPAD = [...'123456789*0#'].map((label, at) => ({
  label,
  x: 92 + (at % 3) * 48,
  y: 188 + Math.floor(at / 3) * 34,
  width: 40,
  height: 26,
}));
const SIGNALS = { up: 'Up', down: 'Down', left: 'Left', right: 'Right' };
const BUTTONS = [
  ...stickLayout(62, 68).map((lamp) => ({ ...lamp, label: SIGNALS[lamp.arrow] })),
  { label: 'A', x: 240, y: 46, width: 36 },
  { label: 'B', x: 210, y: 72, width: 36 },
  { label: 'C', x: 180, y: 98, width: 36 },
  { label: 'Pause', x: 103, y: 144, width: 64, height: 24 },
  { label: 'Option', x: 175, y: 144, width: 68, height: 24 },
  ...KEYPAD,
];

/** The pad's 21 buttons as they come down the wire, whatever they are bound to. */
export function JaguarPicture({ pro, stateOf }: { pro: boolean; stateOf(signal: string): LampState }) {
  return (
    <svg class="jaguar" viewBox="0 0 280 320" role="img" aria-label={text('preset-jaguar')}>
      <path class="plate" d={BODY} />
      {BUTTONS.map(({ label, ...place }) => (
        <Lamp
          {...place}
          label={signalLabel({ preset: 'jaguar' }, label, pro)}
          name={`jaguar.${label}`}
          state={stateOf(label)}
        />
      ))}
    </svg>
  );
}
