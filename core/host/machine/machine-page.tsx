import { message } from '../../messages/message.ts';
import { text } from '../../messages/text.ts';
import type { PowerAction } from '../../protocol/machine.ts';
import { useLink } from '../link/context.ts';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { NetworkPage, portText } from './network-page.tsx';
import { SoundOutputPage } from './sound-output-page.tsx';
import { ConfirmedTask } from './task-page.tsx';
import { TimePage } from './time-page.tsx';
import { type Reading, useReading } from './use-reading.ts';
import { ZonePage } from './zone-page.tsx';

/** A row stays in its place on a machine that cannot do the job, and says why. */
const given = ({ problem }: Reading<unknown>, row: Row): Row =>
  problem ? { id: row.id, label: row.label, value: text('machine-unavailable'), help: problem, tone: 'muted' } : row;

function MachinePage({ close }: PageViewProps) {
  const { call, topics } = useLink();
  const { notices } = useUi();
  const [clock, outputs] = [useReading(call.clock), useReading(call.soundOutputs)];
  const [ports, power] = [useReading(call.networkPorts), useReading(call.checkPower)];
  const port = ports.value?.find(({ state }) => state === 'connected');
  const powerRow = (id: PowerAction, label: string, question: string, doing: string): Row =>
    given(power, {
      id,
      label,
      help: text('machine-power-help'),
      open: (back) => (
        <ConfirmedTask
          question={topics.credits.value.saved ? question : text('machine-power-unsaved')}
          yes={label}
          doing={doing}
          work={() => call.power(id).then(() => doing)}
          close={back}
        />
      ),
    });
  const rows: Row[] = [
    given(clock, {
      id: 'zone',
      label: text('machine-zone'),
      value: clock.value?.zone.replaceAll('_', ' '),
      help: text('machine-zone-help'),
      open: (back) => <ZonePage current={clock.value?.zone ?? ''} close={back} />,
    }),
    given(clock, {
      id: 'time',
      label: text('machine-time'),
      value: clock.value?.time,
      help: text('machine-time-help'),
      open: (back) => <TimePage close={back} />,
    }),
    given(outputs, {
      id: 'sound-output',
      label: text('machine-output'),
      value: outputs.value && (outputs.value.find(({ inUse }) => inUse)?.name ?? text('machine-none')),
      help: text('machine-output-help'),
      open: (back) => <SoundOutputPage close={back} />,
    }),
    given(ports, {
      id: 'network',
      label: text('machine-network'),
      value: ports.value && (port ? portText(port) : text('machine-disconnected')),
      help: text('machine-network-help'),
      open: (back) => <NetworkPage close={back} />,
    }),
    {
      id: 'guide',
      label: text('machine-guide'),
      help: text('machine-guide-help'),
      pick: () => call.showGuide('controls').catch(notices.showError),
    },
    powerRow('reboot', text('machine-reboot'), text('machine-reboot-ask'), text('machine-rebooting')),
    powerRow('poweroff', text('machine-poweroff'), text('machine-poweroff-ask'), text('machine-powering-off')),
  ];
  return <Menu rows={rows} onBack={close} />;
}

export const machinePage: OperatorPage = {
  id: 'machine',
  title: message('machine-title'),
  help: message('machine-help'),
  order: 86,
  View: MachinePage,
};
