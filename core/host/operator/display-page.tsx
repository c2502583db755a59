import attractForm from '#schemas/settings/attract.schema.json';
import hoursForm from '#schemas/settings/hours.schema.json';
import { dateFormat } from '../../messages/formats.ts';
import { message } from '../../messages/message.ts';
import { text } from '../../messages/text.ts';
import { formRows } from '../form/form.tsx';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { useBeat } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { OperatorPage, PageViewProps } from './operator-page.ts';
import { settingsRow, useSettings } from './settings-page.tsx';
import { useLanguageRows } from './use-language-rows.ts';

const CLOCK_MS = 5000;

/** It shows the machine's clock, since a new machine is often in the wrong time zone. */
function HoursPage({ close }: PageViewProps) {
  const form = useSettings('hours');
  useBeat(CLOCK_MS);
  const clock = dateFormat({ timeStyle: 'short' });
  return (
    <Menu rows={form ? formRows(form) : []} onBack={close} loading={!form}>
      <p class="note">{text('operator-clock', { time: clock.format(), zone: clock.resolvedOptions().timeZone })}</p>
    </Menu>
  );
}

function DisplayPage({ close }: PageViewProps) {
  const { hours } = useLink().topics.settings.value;
  const [display, sound] = [useSettings('display'), useSettings('sound')];
  const { sounds } = useUi();
  const languageRows = useLanguageRows();
  const withMusic = (row: Row): Row =>
    row.id === 'music' ? { ...row, whileSelected: () => sounds.sampleMusic() } : row;
  const rows = [
    ...(display ? formRows(display) : []),
    ...(sound ? formRows(sound) : []).map(withMusic),
    { ...settingsRow('attract', attractForm), id: 'attract-mode' },
    {
      ...settingsRow('hours', hoursForm),
      value:
        hours.enabled && hours.opens !== hours.closes
          ? text('operator-open-hours', { opens: hours.opens, closes: hours.closes })
          : text('operator-always-open'),
      open: (done: () => void) => <HoursPage close={done} />,
    },
    ...languageRows,
  ];
  return <Menu rows={rows} onBack={close} loading={!display || !sound} />;
}

export const displayPage: OperatorPage = {
  id: 'display',
  title: message('operator-display'),
  help: message('operator-display-help'),
  order: 40,
  View: DisplayPage,
};
