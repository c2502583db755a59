import { useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import type { NetworkPort, WifiChoice, WifiNetwork } from '../../protocol/machine.ts';
import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { TextEditor } from '../ui/text-editor.tsx';
import { TaskPage } from './task-page.tsx';

const LONGEST = { ssid: 32, password: 64 };

/** Asks for what it is not given. After a failure the password is there to be corrected, since it is slow to type. */
function JoinPage({ device, network, close }: { device: string; network?: WifiNetwork; close(): void }) {
  const { call } = useLink();
  const [ssid, setSsid] = useState(network?.ssid ?? '');
  const [password, setPassword] = useState('');
  const isOpen = network?.security === 'open';
  const [phase, setPhase] = useState<'typing' | 'joining' | 'joined'>(isOpen ? 'joining' : 'typing');
  if (!ssid) {
    const help = text('machine-ssid-help');
    return (
      <TextEditor
        key="ssid"
        keys="exact"
        value=""
        maxLength={LONGEST.ssid}
        help={help}
        onDone={setSsid}
        onCancel={close}
      />
    );
  }
  if (phase === 'typing') {
    const onDone = (typed: string) => {
      setPassword(typed);
      setPhase('joining');
    };
    const help = text('machine-password-help', { ssid });
    return (
      <TextEditor
        keys="exact"
        value={password}
        maxLength={LONGEST.password}
        help={help}
        onDone={onDone}
        onCancel={close}
      />
    );
  }
  const security = network?.security ?? (password ? 'wpa-psk' : 'open');
  const choice: WifiChoice = { ssid, security, hidden: !network, password };
  const work = async () => {
    await call.joinWifi(device, choice);
    setPhase('joined');
    return text('machine-joined', { ssid });
  };
  const leave = phase === 'joined' || isOpen ? close : () => setPhase('typing');
  return <TaskPage doing={text('machine-connecting-now')} work={work} close={leave} />;
}

export function WifiPage({ port, close }: { port: NetworkPort; close(): void }) {
  const { call } = useLink();
  const { notices } = useUi();
  const { device, connection } = port;
  const isOn = port.state !== 'unavailable';
  // The list changes only when asked to, so that no row moves under a finger.
  const [networks, search] = useAnswer(async () => (isOn ? call.wifiNetworks(device) : []), [isOn]);
  const joining = (network?: WifiNetwork) => (back: () => void) => (
    <JoinPage device={device} network={network} close={back} />
  );
  const networkRow = (network: WifiNetwork): Row => ({
    id: `ssid ${network.ssid}`,
    label: network.ssid,
    value: network.ssid === connection ? text('machine-in-use') : text('machine-signal', { percent: network.signal }),
    ...(network.security
      ? {
          help: text(network.security === 'open' ? 'machine-wifi-open' : 'machine-wifi-locked'),
          open: joining(network),
        }
      : { help: text('machine-wifi-unsupported'), tone: 'muted' }),
  });
  const radio: Row = {
    id: 'radio',
    label: text('machine-radio'),
    value: text(isOn ? 'machine-on' : 'machine-off'),
    pick: () => call.switchWifi(!isOn).catch(notices.showError),
  };
  const forget = confirmedRow(text('machine-forget'), text('machine-forget-ask', { ssid: connection }), () =>
    call.forgetWifi(device).catch(notices.showError),
  );
  const rows: Row[] = [
    ...(networks ?? []).map(networkRow),
    { id: 'search', label: text('machine-search'), pick: search },
    { id: 'hidden', label: text('machine-hidden'), help: text('machine-hidden-help'), open: joining() },
    ...(connection ? [{ ...forget, id: 'forget' }] : []),
  ];
  return (
    <Menu rows={isOn ? [...rows, radio] : [radio]} onBack={close} loading={!networks}>
      {!networks && <p class="note">{text('machine-searching')}</p>}
    </Menu>
  );
}
