import { useState } from 'preact/hooks';
import { textOf } from '../../messages/text.ts';
import { PAST_ALERTS } from '../../protocol/upkeep.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { PageViewProps } from './operator-page.ts';

export const NO_ALERTS = 'Nothing needs your attention.';

/** One alert at a time, in full, since each says what to do about it. */
export function AlertsPage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const alerts = link.topics.alerts.value;
  const [wanted, setWanted] = useState(0);
  const at = Math.min(wanted, alerts.length - 1);
  const alert = alerts[at];
  const turn: Row = {
    label: 'Alert',
    value: `${at + 1} of ${alerts.length}`,
    help: 'An alert goes by itself once its cause is mended.',
    step: (direction) => setWanted(wrapped(at + direction, alerts.length)),
  };
  const dismiss = (key: string): Row => ({
    label: 'Dismiss',
    help: 'This is over, and stays only until you have read it.',
    pick: () => link.call.dismissAlert(key).catch(notices.showError),
  });
  const rows = [
    ...(alerts.length > 1 ? [turn] : []),
    ...(alert && PAST_ALERTS.includes(alert.key) ? [dismiss(alert.key)] : []),
  ];
  return (
    <Menu rows={rows} onBack={close}>
      <p class={alert ? 'alert' : 'question'}>{textOf(alert?.message ?? NO_ALERTS)}</p>
    </Menu>
  );
}
