import { useState } from 'preact/hooks';
import { text, textOf } from '../../messages/text.ts';
import { PAST_ALERTS } from '../../protocol/upkeep.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { PageViewProps } from './operator-page.ts';

/** One alert at a time, in full, since each says what to do about it. */
export function AlertsPage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const alerts = link.topics.alerts.value;
  const [wanted, setWanted] = useState(0);
  const at = Math.min(wanted, alerts.length - 1);
  const alert = alerts[at];
  const turn: Row = {
    id: 'alert',
    label: text('alerts-turn'),
    value: text('alerts-place', { place: at + 1, count: alerts.length }),
    help: text('alerts-turn-help'),
    step: (direction) => setWanted(wrapped(at + direction, alerts.length)),
  };
  const dismiss = (key: string): Row => ({
    id: 'dismiss',
    label: text('alerts-dismiss'),
    help: text('alerts-dismiss-help'),
    pick: () => link.call.dismissAlert(key).catch(notices.showError),
  });
  const rows = [
    ...(alerts.length > 1 ? [turn] : []),
    ...(alert && PAST_ALERTS.includes(alert.key) ? [dismiss(alert.key)] : []),
  ];
  return (
    <Menu rows={rows} onBack={close}>
      <p class={alert ? 'alert' : 'question'}>{alert ? textOf(alert.message) : text('alerts-none')}</p>
    </Menu>
  );
}
