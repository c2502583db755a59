import { switchTestRow } from '../controls/controls-page.tsx';
import type { OperatorPage, PageViewProps } from '../operator/operator-page.ts';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { FullScreen, PATTERNS } from './patterns.tsx';

const AFTER_CLICK_MS = 250;

function TestsPage({ close }: PageViewProps) {
  const { sounds } = useUi();
  const speaker = (side: string, pan: number): Row => ({
    label: `${side} speaker`,
    help: `Plays a tone on the ${side.toLowerCase()} only, at the volume of the effects.`,
    // Later than the sound of the press, which comes from both sides.
    pick: () => setTimeout(() => sounds.play('tone', pan), AFTER_CLICK_MS),
  });
  const rows: Row[] = [
    switchTestRow(),
    ...PATTERNS.map(
      ({ label, help, picture }): Row => ({
        label,
        help,
        open: (done) => <FullScreen close={done}>{picture}</FullScreen>,
      }),
    ),
    speaker('Left', -1),
    speaker('Right', 1),
  ];
  return <Menu rows={rows} onBack={close} />;
}

export const testsPage: OperatorPage = {
  title: 'Tests',
  help: 'Switches, monitor and speakers.',
  order: 50,
  View: TestsPage,
};
