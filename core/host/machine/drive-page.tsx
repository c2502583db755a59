import { useLayoutEffect, useState } from 'preact/hooks';
import { message } from '../../messages/message.ts';
import { text, textOf } from '../../messages/text.ts';
import type { DriveFile } from '../../protocol/machine.ts';
import { messageOf } from '../../refusal.ts';
import { useLink } from '../link/context.ts';
import { MessagePage } from '../operator/message-page.tsx';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useWatched } from '../operator/use-watched.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { ConfirmedTask } from './task-page.tsx';

const KINDS = {
  game: { name: message('usb-game'), help: message('usb-game-help') },
  settings: { name: message('usb-settings'), help: message('usb-settings-help') },
  update: { name: message('usb-update'), help: message('usb-update-help') },
};

function UpdatePage({ file, close }: PageViewProps & { file: string }) {
  const { call } = useLink();
  const [said, setSaid] = useState<string | { version: string; installed: string }>(text('usb-reading'));
  useLayoutEffect(() => void call.describeUpdate(file).catch(messageOf).then(setSaid), []);
  if (typeof said === 'string') return <MessagePage text={said} close={close} />;
  return (
    <ConfirmedTask
      question={text('usb-update-ask', said)}
      yes={text('usb-install')}
      doing={text('usb-updating')}
      work={() => call.installUpdate(file).then(() => text('usb-updating'))}
      close={close}
    />
  );
}

function TakePage({ found: { file, name, kind }, close }: PageViewProps & { found: DriveFile }) {
  const { call } = useLink();
  const isGame = kind === 'game';
  const work = async () =>
    text(isGame ? 'usb-game-added' : 'usb-settings-taken', { remarks: await call.takeFromDrive(file) });
  return (
    <ConfirmedTask
      question={text(isGame ? 'usb-game-ask' : 'usb-settings-ask', { name })}
      yes={text(isGame ? 'usb-install' : 'usb-import')}
      doing={text('usb-reading')}
      work={work}
      close={close}
    />
  );
}

function DrivePage({ close }: PageViewProps) {
  const found = useWatched(useLink().call.driveFiles);
  const rows = (found?.files ?? []).map(
    (one): Row => ({
      id: one.file,
      label: one.name,
      value: textOf(KINDS[one.kind].name),
      help: text('usb-file-help', { drive: one.drive, help: KINDS[one.kind].help }),
      open: (back) =>
        one.kind === 'update' ? <UpdatePage file={one.file} close={back} /> : <TakePage found={one} close={back} />,
    }),
  );
  return (
    <Menu rows={rows} onBack={close} loading={!found}>
      {found && rows.length === 0 && <p class="note">{text(found.drives > 0 ? 'usb-nothing' : 'usb-no-drive')}</p>}
      {found?.problems.map((problem) => (
        <p class="note bad">{textOf(problem)}</p>
      ))}
    </Menu>
  );
}

export const drivePage: OperatorPage = {
  id: 'usb',
  title: message('usb-title'),
  help: message('usb-help'),
  order: 84,
  View: DrivePage,
};
