import type { InputSettings } from '#schemas/generated/input-settings.ts';
import { playersOf, profileOf } from '../../input/wiring.ts';
import type { Binding } from '../form/binding.ts';
import { useInput } from '../input/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { DevicePage } from './device-page.tsx';

export function DeviceList({ binding, close }: { binding: Binding; close(): void }) {
  const input = useInput();
  const rows = input.roster.all.value.map((device): Row => {
    const players = playersOf(profileOf(device, binding.values as InputSettings));
    const pressed = input.edges.closed.value.some((edge) => edge.device === device.id && !edge.stale);
    return {
      id: device.id,
      label: device.name,
      value: device.connected
        ? `${pressed ? 'Pressed · ' : ''}${players.map((player) => `P${player}`).join(' ')}`
        : 'Not connected',
      tone: device.connected && !device.problem ? undefined : 'danger',
      help: device.problem ?? 'Press any button to see which device it is on.',
      open: (done) => <DevicePage device={device} binding={binding} close={done} />,
    };
  });
  return <Menu rows={rows} onBack={close} />;
}
