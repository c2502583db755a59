import { moneyText } from '../../credits/figures.ts';
import { text } from '../../messages/text.ts';
import type { BackupFile, RestorePurpose } from '../../protocol/upkeep.ts';
import { messageOf } from '../../refusal.ts';
import { useLink } from '../link/context.ts';
import { MessagePage } from '../operator/message-page.tsx';
import type { PageViewProps } from '../operator/operator-page.ts';
import { Confirm } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { useAnswer } from '../ui/hooks.ts';
import { Menu, NeedsBackRow } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { timeText } from './wording.ts';

/** Checks a backup and says what restoring it would do. For one from another disk, it asks whose books they are. */
export function RestoreQuestion({ backup, close }: PageViewProps & { backup: BackupFile }) {
  const link = useLink();
  const { notices } = useUi();
  const [summary] = useAnswer(() => link.call.summariseBackup(backup.file).catch(messageOf), []);
  if (summary === undefined) return <MessagePage key="checking" text={text('restore-checking')} close={close} />;
  if (typeof summary === 'string') return <MessagePage text={summary} close={close} />;

  const restoreAs = (purpose: RestorePurpose) => () => {
    close();
    notices.show(text('restore-under-way'));
    link.call.restoreAs(backup.file, purpose).catch(notices.showError);
  };
  const [time, takings] = [timeText(backup.time), moneyText(summary.takings, link.topics.settings.value.coins)];
  if (summary.own) {
    const question = summary.books === 'kept' ? text('restore-ask', { time }) : text('restore-ask-adding', { time });
    return <Confirm question={question} yes={text('system-restore')} onYes={restoreAs('same cabinet')} onNo={close} />;
  }

  const choice = (id: RestorePurpose, label: string, help: string, question: string): Row => ({
    id,
    label,
    help,
    open: (back) => <Confirm question={question} yes={text('system-restore')} onYes={restoreAs(id)} onNo={back} />,
  });
  const rows = [
    { id: 'no', label: text('ui-cancel'), pick: close },
    choice('same cabinet', text('restore-same'), text('restore-same-help'), text('restore-same-ask', { takings })),
    choice('second cabinet', text('restore-second'), text('restore-second-help'), text('restore-second-ask')),
  ];
  return (
    <NeedsBackRow.Provider value={false}>
      <Menu rows={rows} onBack={close}>
        <p class="question">{text('restore-whose', { takings })}</p>
      </Menu>
    </NeedsBackRow.Provider>
  );
}
