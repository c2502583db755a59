import { text } from '../../messages/text.ts';
import type { Field } from '../../settings/field.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { steppedNumber } from './stepping.ts';

const CHANNEL: Field = { minimum: 0, maximum: 255, multipleOf: 5 };
const CHANNELS = [
  ['red', 'form-red'],
  ['green', 'form-green'],
  ['blue', 'form-blue'],
] as const;

export function Swatch({ color }: { color: string }) {
  return <span class="swatch" style={{ background: color }} />;
}

export function ColorPage({ color, onChange, close }: { color: string; onChange(color: string): void; close(): void }) {
  const levels = (color.match(/\w\w/g) ?? []).map((hex) => Number.parseInt(hex, 16));
  const rows = CHANNELS.map(
    ([id, title], index): Row => ({
      id,
      label: text(title),
      value: levels[index],
      help: color,
      adjusts: true,
      step: (...how) => {
        const changed = levels.with(index, steppedNumber(CHANNEL, levels[index] ?? 0, ...how));
        onChange(`#${changed.map((level) => level.toString(16).padStart(2, '0')).join('')}`);
      },
    }),
  );
  return (
    <Menu rows={rows} onBack={close}>
      <Swatch color={color} />
    </Menu>
  );
}
