import { playersOf, profileOf } from '../../input/wiring.ts';
import { text, textOf } from '../../messages/text.ts';
import { useInput } from '../input/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { DevicePage } from './device-page.tsx';

export function DeviceList({ close }: { close(): void }) {
  const input = useInput();
  const rows = input.roster.all.value.map((device): Row => {
    const players = playersOf(profileOf(device, input.wiring.value.settings))
      .map((player) => text('control-player-short', { player }))
      .join(' ');
    const pressed = input.edges.closed.value.some(
      (edge) => edge.device === device.id && input.wiring.value.isPress(edge),
    );
    const state = pressed ? text('controls-device-pressed', { players }) : players;
    return {
      id: device.id,
      label: textOf(device.name),
      value: device.connected ? state : text('controls-device-away'),
      tone: device.connected && !device.problem ? undefined : 'danger',
      help: device.problem ? textOf(device.problem) : text('controls-device-help'),
      open: (done) => <DevicePage device={device} close={done} />,
    };
  });
  return <Menu rows={rows} onBack={close} />;
}
