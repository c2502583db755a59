import './operator.css';
import { useLayoutEffect } from 'preact/hooks';
import { textOf } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { Menu, NeedsBackRow } from '../ui/menu.tsx';
import { Titled } from '../ui/page.tsx';
import type { Row } from '../ui/row.ts';
import { AlertsPage, NO_ALERTS } from './alerts-page.tsx';
import type { OperatorPage } from './operator-page.ts';

export function OperatorScreen({ pages, close }: { pages: readonly OperatorPage[]; close(): void }) {
  const link = useLink();
  const { layers } = useUi();
  useLayoutEffect(
    () => () => {
      layers.doorButtons.value = false;
    },
    [layers],
  );
  const alerts = link.topics.alerts.value.map(({ message }) => textOf(message));
  const rows: Row[] = [
    ...pages
      .toSorted((a, b) => a.order - b.order)
      .map(
        ({ title, help, Summary, View }): Row => ({
          label: title,
          value: Summary && <Summary />,
          help,
          open: (back) => <View close={back} />,
        }),
      ),
    {
      label: 'Alerts',
      value: alerts.length || 'None',
      tone: alerts.length > 0 ? 'danger' : undefined,
      help: alerts[0] ?? NO_ALERTS,
      open: (back) => <AlertsPage close={back} />,
    },
  ];
  return (
    <div class="operator">
      <NeedsBackRow.Provider value={true}>
        <Titled title="Operator">
          <Menu rows={rows} onBack={close} />
        </Titled>
      </NeedsBackRow.Provider>
    </div>
  );
}
