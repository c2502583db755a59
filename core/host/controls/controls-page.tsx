import './controls.css';
import { message } from '../../messages/message.ts';
import { text } from '../../messages/text.ts';
import type { DeviceState } from '../../protocol/devices.ts';
import { rowsOf } from '../../settings/field.ts';
import { fieldRows } from '../form/form.tsx';
import { useInput } from '../input/context.ts';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useSettings } from '../operator/settings-page.tsx';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { DeviceList } from './device-list.tsx';
import { SerialPorts } from './serial-ports.tsx';
import { SwitchTest } from './switch-test.tsx';

/** These settings have pages of their own. The form draws the rest. */
const NOT_IN_FORM = ['keyboard', 'devices', 'serialPorts'];

export const switchTestRow = (): Row => ({
  id: 'switch-test',
  label: text('controls-test'),
  help: text('controls-test-help'),
  open: (close) => <SwitchTest close={close} />,
});

const connectedText = (devices: readonly DeviceState[]) =>
  text('controls-connected', { connected: devices.filter(({ connected }) => connected).length, all: devices.length });

function ControlsMenu({ close }: PageViewProps) {
  const input = useInput();
  const form = useSettings('input');
  if (!form) return <Menu rows={[]} loading onBack={close} />;
  const { field, binding } = form;
  const devices = input.roster.all.value;
  const rows: Row[] = [
    {
      id: 'devices',
      label: text('controls-devices'),
      value: connectedText(devices),
      help: text('controls-devices-help'),
      tone: devices.some(({ problem }) => problem) ? 'danger' : undefined,
      open: (done) => <DeviceList close={done} />,
    },
    switchTestRow(),
    {
      id: 'serialPorts',
      label: text('controls-ports'),
      value: text('controls-ports-on', { count: devices.filter(({ kind }) => kind === 'serial').length }),
      help: text('controls-ports-help'),
      open: (done) => <SerialPorts binding={binding} close={done} />,
    },
    ...rowsOf(field).flatMap(([name, row]) =>
      NOT_IN_FORM.includes(name) ? [] : fieldRows({ field: row, path: [name], binding }, name),
    ),
  ];
  return <Menu rows={rows} onBack={close} />;
}

export const controlsPage: OperatorPage = {
  id: 'controls',
  title: message('controls-title'),
  help: message('controls-help'),
  order: 30,
  Summary: () => connectedText(useInput().roster.all.value),
  View: ControlsMenu,
};
