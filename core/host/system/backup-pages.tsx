import { type Message, message } from '../../messages/message.ts';
import { text, textOf } from '../../messages/text.ts';
import type { BackupFile } from '../../protocol/upkeep.ts';
import { useLink } from '../link/context.ts';
import type { PageViewProps } from '../operator/operator-page.ts';
import { useWatched } from '../operator/use-watched.ts';
import { WherePage } from '../operator/where-page.tsx';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { RestoreQuestion } from './restore-question.tsx';
import { timeText } from './wording.ts';

const KEEPS_GAMES = message('restore-keeps-games');
const KINDS: Record<BackupFile['kind'], { title?: Message; help: Message }> = {
  full: { help: message('restore-full-help') },
  automatic: { title: message('restore-automatic'), help: KEEPS_GAMES },
  restore: { title: message('restore-before-restore'), help: message('restore-before-restore-help') },
  'scores-deleted': { title: message('restore-before-scores'), help: KEEPS_GAMES },
  'settings-replaced': { title: message('restore-before-settings'), help: KEEPS_GAMES },
  'content-replaced': { title: message('restore-before-content'), help: KEEPS_GAMES },
};

export function BackUpPage({ close }: PageViewProps) {
  const link = useLink();
  return <WherePage help={text('system-back-up-what')} save={(drive) => link.call.backUpInto(drive)} close={close} />;
}

export function RestorePage({ close }: PageViewProps) {
  const link = useLink();
  const files = useWatched(() => link.call.backupFiles());
  const rows = (files ?? []).map((backup): Row => {
    const { title = backup.place, help } = KINDS[backup.kind];
    const open = (done: () => void) => <RestoreQuestion backup={backup} close={done} />;
    return { id: backup.file, label: timeText(backup.time), value: textOf(title), help: textOf(help), open };
  });
  return (
    <Menu rows={rows} onBack={close} loading={!files}>
      <p class="note">{files?.length === 0 ? text('restore-none') : text('restore-note')}</p>
    </Menu>
  );
}
