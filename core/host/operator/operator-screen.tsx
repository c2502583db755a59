import './operator.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { text, textOf } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { UiProvider, useUi } from '../ui/context.ts';
import { Menu, NeedsBackRow } from '../ui/menu.tsx';
import { Notice } from '../ui/notice.tsx';
import { Notices } from '../ui/notices.ts';
import { Titled } from '../ui/page.tsx';
import type { Row } from '../ui/row.ts';
import { AlertsPage } from './alerts-page.tsx';
import type { OperatorPage } from './operator-page.ts';

export function OperatorScreen({ pages, close }: { pages: readonly OperatorPage[]; close(): void }) {
  const link = useLink();
  const outer = useUi();
  // The menu has notices of its own, so that none follows the operator out onto the players' screens.
  const [ui] = useState(() => ({ ...outer, notices: new Notices() }));
  const { layers, notices } = ui;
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
        ({ id, title, help, Summary, View }): Row => ({
          id,
          label: textOf(title),
          value: Summary && <Summary />,
          help: textOf(help),
          open: (back) => <View close={back} />,
        }),
      ),
    {
      id: 'alerts',
      label: text('operator-alerts'),
      value: alerts.length || text('operator-no-alerts'),
      tone: alerts.length > 0 ? 'danger' : undefined,
      help: alerts[0] ?? text('alerts-none'),
      open: (back) => <AlertsPage close={back} />,
    },
  ];
  return (
    <div class="operator">
      <UiProvider value={ui}>
        <NeedsBackRow.Provider value={true}>
          <Titled title={text('operator-title')}>
            <Menu rows={rows} onBack={close}>
              {alerts.length > 0 && <p class="alert-count">{text('operator-alert-count', { count: alerts.length })}</p>}
            </Menu>
          </Titled>
        </NeedsBackRow.Provider>
      </UiProvider>
      <Notice notice={notices.current.value} />
    </div>
  );
}
