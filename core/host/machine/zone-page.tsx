import { text } from '../../messages/text.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';

/** The system also lists old names for the same zones, such as US/Eastern. */
const REGIONAL = /^(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)\//;

const regionOf = (zone: string) => zone.split('/')[0] ?? '';

export function ZonePage({ current, close }: { current: string; close(): void }) {
  const { call } = useLink();
  const { notices } = useUi();
  const [all] = useAnswer(call.timeZones, []);
  const zones = (all ?? []).filter((zone) => REGIONAL.test(zone));
  const zoneRow = (zone: string): Row => ({
    id: zone,
    label: zone.replace(REGIONAL, '').replaceAll('_', ' '),
    value: zone === current ? text('machine-in-use') : undefined,
    pick: () => {
      close();
      call.setTimeZone(zone).then(() => notices.show(text('machine-zone-set', { zone })), notices.showError);
    },
  });
  const regionRow = (region: string): Row => {
    const within = zones.filter((zone) => regionOf(zone) === region);
    const initial = Math.max(0, within.indexOf(current));
    return {
      id: region,
      label: region,
      help: text('machine-region-help'),
      open: (back) => <Menu rows={within.map(zoneRow)} initial={initial} onBack={back} />,
    };
  };
  return (
    <Menu rows={[...[...new Set(zones.map(regionOf))].map(regionRow), zoneRow('UTC')]} onBack={close} loading={!all} />
  );
}
