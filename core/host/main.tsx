import './base.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { createHost } from './container.ts';
import { HOST_FEATURE } from './feature.ts';
import { Flow } from './flow/flow.ts';
import { keepEarlyCoins } from './input/early-coins.ts';
import { InputService } from './input/input-service.ts';
import { followLanguage } from './link/follow-language.ts';
import { ServiceLink } from './link/service-link.ts';
import { Monitor } from './monitor.ts';
import { OPERATOR_PAGE } from './operator/operator-page.ts';
import { Providers } from './providers.tsx';
import { FaultBoundary, Faults } from './system/faults.tsx';
import { guardAgainstBrowser } from './system/kiosk.ts';
import { RefusalNotice } from './system/refusal-notice.tsx';
import { until } from './until.ts';

const link = new ServiceLink();
const faults = new Faults(link);

async function main(): Promise<void> {
  guardAgainstBrowser();
  const sendEarlyCoins = keepEarlyCoins();
  render(<RefusalNotice link={link} />, document.body.appendChild(document.createElement('div')));
  await Promise.all([link.connect(), ...[...document.fonts].map((font) => font.load())]);
  followLanguage(link);

  const container = createHost(link);
  const [flow, input, features] = [container.get(Flow), container.get(InputService), container.getAll(HOST_FEATURE)];
  flow.games.follow();
  await until(() => flow.games.loaded.value);
  input.start(container.get(Monitor).screen);
  for (const feature of features) feature.start?.();
  sendEarlyCoins(input.wiring.peek());
  render(
    <Providers host={container}>
      <FaultBoundary faults={faults}>
        <App features={features} pages={container.getAll(OPERATOR_PAGE)} />
      </FaultBoundary>
    </Providers>,
    document.getElementById('host') as HTMLElement,
  );
  link.describe = () => ({
    screen: flow.screenName.value,
    game: flow.visit.value?.choice.listing.id ?? null,
    held: input.held.value,
    devices: input.roster.ofPage.value,
  });
}

main().catch(faults.startOver);
