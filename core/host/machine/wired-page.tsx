import { useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import type { FixedAddress, NetworkPort } from '../../protocol/machine.ts';
import { useLink } from '../link/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { TextEditor } from '../ui/text-editor.tsx';
import { TaskPage } from './task-page.tsx';

const LONGEST_ADDRESS = '255.255.255.255/32'.length;

export function WiredPage({ port, close }: { port: NetworkPort; close(): void }) {
  const { call } = useLink();
  const [fixed, setFixed] = useState<FixedAddress>({ address: port.address, gateway: '', dns: '' });
  const connectRow = (id: string, label: string, help: string, address: FixedAddress | null): Row => ({
    id,
    label,
    help,
    open: (back) => (
      <TaskPage
        doing={text('machine-connecting-now')}
        work={() => call.connectWired(port.device, address).then(() => text('machine-connected'))}
        close={back}
      />
    ),
  });
  const addressRow = (id: keyof FixedAddress, label: string, help: string): Row => ({
    id,
    label,
    help,
    value: fixed[id] || text('machine-none'),
    open: (back) => {
      const onDone = (typed: string) => {
        setFixed({ ...fixed, [id]: typed });
        back();
      };
      return (
        <TextEditor
          keys="address"
          value={fixed[id]}
          maxLength={LONGEST_ADDRESS}
          help={help}
          onDone={onDone}
          onCancel={back}
        />
      );
    },
  });
  const fixedRows = [
    addressRow('address', text('machine-address'), text('machine-address-help')),
    addressRow('gateway', text('machine-gateway'), text('machine-gateway-help')),
    addressRow('dns', text('machine-dns'), text('machine-dns-help')),
    connectRow('connect', text('machine-connect'), text('machine-keeps-old'), fixed),
  ];
  const rows: Row[] = [
    connectRow('automatic', text('machine-dhcp'), text('machine-dhcp-help'), null),
    {
      id: 'fixed',
      label: text('machine-fixed'),
      help: text('machine-fixed-help'),
      open: (back) => <Menu rows={fixedRows} onBack={back} />,
    },
  ];
  return <Menu rows={rows} onBack={close} />;
}
