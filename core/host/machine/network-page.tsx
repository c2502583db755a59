import { text } from '../../messages/text.ts';
import type { NetworkPort } from '../../protocol/machine.ts';
import { useLink } from '../link/context.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { isPending, useReading } from './use-reading.ts';
import { WifiPage } from './wifi-page.tsx';
import { WiredPage } from './wired-page.tsx';

export function portText({ kind, state, connection, address }: NetworkPort): string {
  if (state === 'connected') return kind === 'wifi' ? connection : address;
  if (state === 'unavailable') return text(kind === 'wifi' ? 'machine-off' : 'machine-no-cable');
  return text(state === 'connecting' ? 'machine-connecting' : 'machine-disconnected');
}

export function NetworkPage({ close }: PageViewProps) {
  const ports = useReading(useLink().call.networkPorts);
  const rows = (ports.value ?? [])
    .toSorted((one, other) => one.kind.localeCompare(other.kind) || one.device.localeCompare(other.device))
    .map(
      (port): Row => ({
        id: port.device,
        label: text(port.kind === 'wifi' ? 'machine-wifi' : 'machine-wired', { device: port.device }),
        value: portText(port),
        help: port.address && text('machine-address-is', { address: port.address }),
        open: (back) =>
          port.kind === 'wifi' ? <WifiPage port={port} close={back} /> : <WiredPage port={port} close={back} />,
      }),
    );
  return (
    <Menu rows={rows} onBack={close} loading={isPending(ports)} warning={ports.problem ?? null}>
      {ports.value?.length === 0 && <p class="note">{text('machine-no-ports')}</p>}
    </Menu>
  );
}
