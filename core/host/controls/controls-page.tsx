import './controls.css';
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

export const switchTestRow: Row = {
  label: 'Switch test',
  help: 'Lights up each switch as it is pressed.',
  open: (close) => <SwitchTest close={close} />,
};

const connectedText = (devices: readonly DeviceState[]) =>
  `${devices.filter(({ connected }) => connected).length} of ${devices.length} connected`;

function ControlsMenu({ close }: PageViewProps) {
  const input = useInput();
  const form = useSettings('input');
  if (!form) return <Menu rows={[]} loading onBack={close} />;
  const { field, binding } = form;
  const devices = input.roster.all.value;
  const rows: Row[] = [
    {
      label: 'Devices',
      value: connectedText(devices),
      help: 'The player, layout and remapping of each keyboard, joystick and pad.',
      tone: devices.some(({ problem }) => problem) ? 'danger' : undefined,
      open: (done) => <DeviceList binding={binding} close={done} />,
    },
    switchTestRow,
    {
      label: 'Serial ports',
      value: `${devices.filter(({ kind }) => kind === 'serial').length} on`,
      help: 'The ports that have a Jaguar, NES, SNES, Genesis or Neo Geo adapter.',
      open: (done) => <SerialPorts binding={binding} close={done} />,
    },
    ...rowsOf(field).flatMap(([name, row]) =>
      NOT_IN_FORM.includes(name) ? [] : fieldRows({ field: row, path: [name], binding }, name),
    ),
  ];
  return <Menu rows={rows} onBack={close} />;
}

export const controlsPage: OperatorPage = {
  title: 'Controls',
  help: 'Devices, players, remapping and serial ports.',
  order: 30,
  Summary: () => connectedText(useInput().roster.all.value),
  View: ControlsMenu,
};
