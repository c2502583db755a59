import attractForm from '#schemas/settings/attract.schema.json';
import hoursForm from '#schemas/settings/hours.schema.json';
import { formRows } from '../form/form.tsx';
import { useLink } from '../link/context.ts';
import { useBeat } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { OperatorPage, PageViewProps } from './operator-page.ts';
import { settingsRow, useSettings } from './settings-page.tsx';

const CLOCK_MS = 5000;

/** It shows the machine's clock, since a new machine is often in the wrong time zone. */
function HoursPage({ close }: PageViewProps) {
  const form = useSettings('hours');
  useBeat(CLOCK_MS);
  const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
  return (
    <Menu rows={form ? formRows(form) : []} onBack={close} loading={!form}>
      <p class="note">
        This machine's clock says <b>{clock.format()}</b>, in the time zone {clock.resolvedOptions().timeZone}.
      </p>
    </Menu>
  );
}

function DisplayPage({ close }: PageViewProps) {
  const { hours } = useLink().topics.settings.value;
  const [display, sound] = [useSettings('display'), useSettings('sound')];
  const rows = [
    ...[display, sound].flatMap((form) => (form ? formRows(form) : [])),
    settingsRow('attract', attractForm),
    {
      ...settingsRow('hours', hoursForm),
      value: hours.enabled && hours.opens !== hours.closes ? `${hours.opens} to ${hours.closes}` : 'Always open',
      open: (done: () => void) => <HoursPage close={done} />,
    },
  ];
  return <Menu rows={rows} onBack={close} loading={!display || !sound} />;
}

export const displayPage: OperatorPage = {
  title: 'Display and sound',
  help: 'Rotation, volume, attract mode and opening hours.',
  order: 40,
  View: DisplayPage,
};
