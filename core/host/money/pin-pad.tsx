import './pin.css';
import { useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { PIN_DIGITS } from '../../protocol/money.ts';
import { useUi } from '../ui/context.ts';
import { useControls } from '../ui/hooks.ts';
import { type GridCell, gridHandlers, KeyGrid } from '../ui/key-grid.tsx';
import { Page } from '../ui/page.tsx';

const DIGITS = [...'1234567890'];
const COLUMNS = 5;

interface Props {
  readonly help: string;
  readonly warning?: boolean;
  /** Returning false refuses. */
  onDone(pin: string): unknown;
  onCancel(): void;
}

/** Takes a PIN from the stick, a keypad, a finger or the two coin-door buttons, and never shows it. */
export function PinPad({ help, warning, onDone, onCancel }: Props) {
  const { layers } = useUi();
  const [pin, setPin] = useState('');
  const [focus, setFocus] = useState(0);
  const type = (digit: string) => () => pin.length < PIN_DIGITS.max && setPin(pin + digit);
  const erase = () => {
    // B is about to cancel.
    if (pin.length === 1) layers.screenChanged();
    return pin !== '' && setPin(pin.slice(0, -1));
  };
  const done = () => {
    if (pin.length < PIN_DIGITS.min) return false;
    layers.screenChanged();
    setPin('');
    setFocus(0);
    return onDone(pin);
  };
  const cells: GridCell[] = [
    ...DIGITS.map((digit) => ({ name: digit, face: digit, press: type(digit) })),
    { name: 'cancel', face: text('pin-cancel'), tone: 'word', press: onCancel },
    { name: 'delete', face: text('pin-delete'), tone: 'word', press: erase },
    { name: 'done', face: text('pin-done'), tone: 'primary', span: 3, press: done },
  ];
  const grid = { cells, columns: COLUMNS, focus, setFocus };
  const keypad = { ...Object.fromEntries(DIGITS.map((digit) => [digit, type(digit)])), '*': erase, '#': done };
  useControls(
    { ...gridHandlers(grid), ...keypad, b: pin ? erase : onCancel, start: done },
    {
      stick: text('pin-move'),
      a: text('pin-select'),
      b: pin ? text('pin-delete') : text('pin-cancel'),
      start: text('pin-done'),
    },
  );
  return (
    <Page help={help} warning={warning}>
      <div class="pin-dots">
        {Array.from({ length: Math.max(pin.length, PIN_DIGITS.min) }, (_, place) => (
          <i class={place < pin.length ? 'typed' : ''} />
        ))}
      </div>
      <KeyGrid {...grid} />
    </Page>
  );
}
