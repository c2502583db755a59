import { text } from '../messages/text.ts';
import type { HostFeature } from './feature.ts';
import { useKiosk } from './flow/context.ts';
import type { Screen } from './flow/flow.ts';
import { GuideScreen } from './guide/guide-screen.tsx';
import { useInput } from './input/context.ts';
import { Pointers } from './input/pointers.tsx';
import { useLink } from './link/context.ts';
import type { OperatorPage } from './operator/operator-page.ts';
import { OperatorScreen } from './operator/operator-screen.tsx';
import { AttractScreen } from './screens/attract.tsx';
import { ButtonBar } from './screens/button-bar.tsx';
import { GameScreen } from './screens/game.tsx';
import { NameScreen } from './screens/names/name-screen.tsx';
import { ScoresScreen } from './screens/scores.tsx';
import { SelectScreen } from './screens/select.tsx';
import { SetupScreen } from './screens/setup.tsx';
import { useUi } from './ui/context.ts';
import { Notice } from './ui/notice.tsx';

function PlayerScreen({ screen }: { screen: Screen }) {
  switch (screen.name) {
    case 'attract':
      return <AttractScreen />;
    case 'select':
      return <SelectScreen />;
    case 'setup':
      return <SetupScreen choice={screen.choice} />;
    case 'game':
      return <GameScreen visit={screen.visit} />;
    case 'name':
      return <NameScreen entry={screen.entry} />;
    case 'scores':
      return <ScoresScreen results={screen.results} />;
  }
}

function StaffScreen({ pages, close }: { pages: readonly OperatorPage[]; close(): void }) {
  const guide = useLink().topics.guide.value;
  return guide ? <GuideScreen {...guide} close={close} /> : <OperatorScreen pages={pages} close={close} />;
}

function CabinetNotice() {
  const connecting = useLink().state.value === 'connecting';
  const { notices } = useUi();
  return <Notice notice={connecting ? { text: text('link-connecting'), tone: 'bad' } : notices.current.value} />;
}

export function App({ features, pages }: { features: readonly HostFeature[]; pages: readonly OperatorPage[] }) {
  const input = useInput();
  const { flow, hours } = useKiosk();
  const overlays = features.map(({ Overlay }) => Overlay && <Overlay />);
  if (hours.closed.value)
    return (
      <main class="closed" data-screen="attract">
        {overlays}
      </main>
    );
  return (
    <>
      <main data-screen={flow.screenName.value}>
        {flow.operatorOpen.value ? (
          <StaffScreen pages={pages} close={() => flow.closeOperator()} />
        ) : (
          <PlayerScreen screen={flow.screen.value} />
        )}
        {overlays}
      </main>
      <ButtonBar />
      <CabinetNotice />
      <Pointers input={input} />
    </>
  );
}
