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

const pageRow = (label: string, View: OperatorPage['View'], help: string): Row => ({
  id: label,
  label,
  help,
  open: (close) => <View close={close} />,
});

function SystemPage({ close }: PageViewProps) {
  const link = useLink();
  const [facts, settings] = [useWatched(() => link.call.systemFacts()), useSettings('system')];
  const credits = link.topics.credits.value.saved ? 'Credits stay' : 'Coins that the disk has not taken are lost';
  const rows: Row[] = [
    pageRow('Memory', MemoryPage, 'A live monitor of the service, the page and the machine.'),
    pageRow('Recent errors', ErrorsPage, 'What has gone wrong lately, in this run and earlier ones.'),
    pageRow('Back up', BackUpPage, 'Saves everything that the cabinet stores, here or on a USB drive.'),
    pageRow('Restore', RestorePage, 'Goes back to a backup. What it replaces is kept, and so are the books.'),
    pageRow('Reset', ResetPage, 'Settings, controls, games, scores, books or credits. Lifetime totals stay.'),
    ...(settings ? formRows(settings) : []),
    confirmedRow(
      'Restart',
      `Restart Upright? ${credits}, and a game in play is refunded.`,
      () => link.call.endRun('restart'),
      'Starts the service and the display afresh.',
    ),
    confirmedRow(
      'Exit',
      `Stop Upright until it is started again, or the machine is? ${credits}.`,
      () => link.call.endRun('exit'),
      'Leaves the kiosk.',
    ),
  ];
  return (
    <Menu rows={rows} onBack={close} loading={!settings}>
      <p class="system-facts">
        <span>
          Version <b>{link.topics.version.value}</b>
        </span>
        <span>
          Up <b>{facts && spanText(facts.uptimeSeconds)}</b>
        </span>
        <span>
          Disk free <b>{facts && sizeText(facts.freeDisk)}</b>
        </span>
      </p>
    </Menu>
  );
}

export const systemPage: OperatorPage = {
  title: 'System',
  help: 'Version, memory, errors, backup, resets, restart and exit.',
  order: 90,
  Summary: () => `Version ${useLink().topics.version.value}`,
  View: SystemPage,
};
