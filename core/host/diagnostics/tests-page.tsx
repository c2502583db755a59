import { message } from '../../messages/message.ts';
import { text } from '../../messages/text.ts';
import { switchTestRow } from '../controls/controls-page.tsx';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { FullScreen, PATTERNS } from './patterns.tsx';

const AFTER_CLICK_MS = 250;

function TestsPage({ close }: PageViewProps) {
  const { sounds } = useUi();
  const speaker = (side: 'left' | 'right', pan: number): Row => ({
    id: `${side}-speaker`,
    label: text(side === 'left' ? 'tests-left-speaker' : 'tests-right-speaker'),
    help: text(side === 'left' ? 'tests-left-speaker-help' : 'tests-right-speaker-help'),
    // Later than the sound of the press, which comes from both sides.
    pick: () => setTimeout(() => sounds.play('tone', pan), AFTER_CLICK_MS),
  });
  const rows: Row[] = [
    switchTestRow(),
    ...PATTERNS.map(
      ({ id, label, help, picture }): Row => ({
        id,
        label: text(label),
        help: text(help),
        open: (done) => <FullScreen close={done}>{picture}</FullScreen>,
      }),
    ),
    speaker('left', -1),
    speaker('right', 1),
  ];
  return <Menu rows={rows} onBack={close} />;
}

export const testsPage: OperatorPage = {
  id: 'tests',
  title: message('tests-title'),
  help: message('tests-help'),
  order: 50,
  View: TestsPage,
};
