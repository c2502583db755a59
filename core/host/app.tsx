import { useHost } from './context.ts';
import type { HostFeature } from './feature.ts';
import type { Screen } from './flow/flow.ts';
import { Pointers } from './input/pointers.tsx';
import type { OperatorPage } from './operator/operator-page.ts';
import { OperatorScreen } from './operator/operator-screen.tsx';
import { AttractScreen } from './screens/attract.tsx';
import { ButtonBar } from './screens/button-bar.tsx';
import { GameScreen } from './screens/game.tsx';
import { NameScreen } from './screens/name-entry.tsx';
import { ScoresScreen } from './screens/scores.tsx';
import { SelectScreen } from './screens/select.tsx';
import { SetupScreen } from './screens/setup.tsx';

const LINK_TROUBLE = { connecting: 'One moment…', replaced: 'The cabinet is showing in another window.' };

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
      return <NameScreen key={screen.claims[0].player} results={screen.results} claims={screen.claims} />;
    case 'scores':
      return <ScoresScreen results={screen.results} />;
  }
}

function Notice() {
  const { link, notices } = useHost();
  const state = link.state.value;
  const notice = state === 'connected' ? notices.current.value : { text: LINK_TROUBLE[state], tone: 'bad' };
  return (
    notice && (
      <p key={notice.text} class={`notice ${notice.tone}`}>
        {notice.text}
      </p>
    )
  );
}

export function App({ features, pages }: { features: readonly HostFeature[]; pages: readonly OperatorPage[] }) {
  const { flow, hours, input } = useHost();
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
        {flow.operatorOpen.value ? <OperatorScreen pages={pages} /> : <PlayerScreen screen={flow.screen.value} />}
        {overlays}
      </main>
      <ButtonBar />
      <Notice />
      <Pointers input={input} />
    </>
  );
}
