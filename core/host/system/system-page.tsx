import { message } from '../../messages/message.ts';
import { text } from '../../messages/text.ts';
import { formRows } from '../form/form.tsx';
import { useLink } from '../link/context.ts';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useSettings } from '../operator/settings-page.tsx';
import { useWatched } from '../operator/use-watched.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { BackUpPage, RestorePage } from './backup-pages.tsx';
import { ErrorsPage } from './errors-page.tsx';
import { MemoryPage } from './memory-page.tsx';
import { ResetPage } from './reset-page.tsx';
import { sizeText, spanText } from './wording.ts';

const pageRow = (id: string, label: string, help: string, View: OperatorPage['View']): Row => ({
  id,
  label,
  help,
  open: (close) => <View close={close} />,
});

function SystemPage({ close }: PageViewProps) {
  const link = useLink();
  const [facts, settings] = [useWatched(() => link.call.systemFacts()), useSettings('system')];
  const exitQuestion = link.topics.credits.value.saved ? text('system-exit-ask') : text('system-exit-ask-unsaved');
  const endingRow = (id: 'restart' | 'exit', label: string, question: string, help: string): Row => ({
    id,
    ...confirmedRow(label, question, () => link.call.endRun(id), help),
  });
  const rows: Row[] = [
    pageRow('memory', text('system-memory'), text('system-memory-help'), MemoryPage),
    pageRow('errors', text('system-errors'), text('system-errors-help'), ErrorsPage),
    pageRow('back-up', text('system-back-up'), text('system-back-up-help'), BackUpPage),
    pageRow('restore', text('system-restore'), text('system-restore-help'), RestorePage),
    pageRow('reset', text('system-reset'), text('system-reset-help'), ResetPage),
    ...(settings ? formRows(settings) : []),
    endingRow('restart', text('system-restart'), text('system-restart-ask'), text('system-restart-help')),
    endingRow('exit', text('system-exit'), exitQuestion, text('system-exit-help')),
  ];
  const shown = [
    [text('system-version'), link.topics.version.value],
    [text('system-cabinet'), facts?.cabinetId],
    [text('system-up'), facts && spanText(facts.uptimeSeconds)],
    [text('system-disk-free'), facts && sizeText(facts.freeDisk)],
  ];
  return (
    <Menu rows={rows} onBack={close} loading={!settings}>
      <p class="system-facts">
        {shown.map(([name, value]) => (
          <span>
            {name} <b>{value}</b>
          </span>
        ))}
      </p>
    </Menu>
  );
}

export const systemPage: OperatorPage = {
  id: 'system',
  title: message('system-title'),
  help: message('system-help'),
  order: 90,
  Summary: () => text('system-summary', { version: useLink().topics.version.value }),
  View: SystemPage,
};
