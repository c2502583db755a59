import type { BackupFile } from '../../protocol/upkeep.ts';
import { useLink } from '../link/context.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { useWatched } from '../operator/use-watched.ts';
import { WherePage } from '../operator/where-page.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { timeText } from './wording.ts';

const KINDS: Record<BackupFile['kind'], { title?: string; help: string }> = {
  full: { help: 'A whole backup, with the installed games.' },
  automatic: { title: 'Automatic copy', help: 'It leaves the installed games as they are.' },
  'before restore': { title: 'Before the last restore', help: 'Takes the last restore back.' },
};

export function BackUpPage({ close }: PageViewProps) {
  const link = useLink();
  const help = 'Writes settings, books, scores and installed games into one file.';
  return <WherePage help={help} save={(drive) => link.call.backUpInto(drive)} close={close} />;
}

export function RestorePage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const files = useWatched(() => link.call.backupFiles());
  const rows = (files ?? []).map(({ file, place, kind, time }): Row => {
    const question = `Take settings, scores and the PIN back to ${timeText(time)}? Money taken since stays in the books.`;
    const open = (done: () => void) => {
      const onYes = () => {
        done();
        notices.show('Restoring…');
        link.call.restore(file).catch(notices.showError);
      };
      return <Confirm question={question} yes="Restore" onYes={onYes} onNo={done} />;
    };
    const { title = place, help } = KINDS[kind];
    return { id: file, label: timeText(time), value: title, help, open };
  });
  return (
    <Menu rows={rows} onBack={close} loading={!files}>
      <p class="note">
        {files?.length === 0 && 'There is no backup yet. '}Those on a USB drive appear here when it is plugged in.
      </p>
    </Menu>
  );
}
