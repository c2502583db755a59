import { useState } from 'preact/hooks';
import { message } from '../../messages/message.ts';
import { text, textOf } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { useUi } from '../ui/context.ts';
import { useAnswer, wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';

/** In the order that they are written. */
const PARTS = [
  { id: 'year', label: message('machine-year'), first: 2020, last: 2099 },
  { id: 'month', label: message('machine-month'), first: 1, last: 12 },
  { id: 'day', label: message('machine-day'), first: 1, last: 31 },
  { id: 'hour', label: message('machine-hour'), first: 0, last: 23 },
  { id: 'minute', label: message('machine-minute'), first: 0, last: 59 },
];

const padded = (part = 0) => String(part).padStart(2, '0');
const daysIn = ([year = 0, month = 0]: readonly number[]) => new Date(Date.UTC(year, month, 0)).getUTCDate();

export function TimePage({ close }: PageViewProps) {
  const { call } = useLink();
  const { notices } = useUi();
  const [clock, readAgain] = useAnswer(call.clock, []);
  const [draft, setDraft] = useState<number[]>();
  const parts = draft ?? clock?.time.split(/\D/).map(Number) ?? [];
  const lastOf = (at: number, values: number[]) => (PARTS[at]?.id === 'day' ? daysIn(values) : (PARTS[at]?.last ?? 0));
  const partRows = PARTS.map(
    ({ id, label, first }, at): Row => ({
      id,
      label: textOf(label),
      value: padded(parts[at]),
      adjusts: true,
      step: (direction) => {
        const from = Math.max(first, parts[at] ?? 0);
        const next = parts.with(at, first + wrapped(from + direction - first, lastOf(at, parts) - first + 1));
        setDraft(next.map((part, place) => Math.min(part, lastOf(place, next))));
      },
    }),
  );
  const set = () => {
    const [year, month, day, hour, minute] = parts.map((part) => padded(part));
    close();
    call
      .setTime(`${year}-${month}-${day} ${hour}:${minute}`)
      .then(() => notices.show(text('machine-time-set')), notices.showError);
  };
  const automatic: Row = {
    id: 'automatic',
    label: text('machine-automatic-time'),
    ...(clock?.automatic === null
      ? { value: text('machine-unavailable'), help: text('machine-automatic-time-absent'), tone: 'muted' }
      : {
          value: text(clock?.automatic ? 'machine-on' : 'machine-off'),
          help: text('machine-automatic-time-help'),
          step: () => call.setAutomaticTime(!clock?.automatic).then(readAgain, notices.showError),
        }),
  };
  const setRow: Row = { id: 'set', label: text('machine-set-time'), help: text('machine-set-time-help'), pick: set };
  return <Menu rows={clock ? [automatic, ...partRows, setRow] : []} onBack={close} loading={!clock} />;
}
