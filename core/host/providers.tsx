import type { Container } from 'inversify';
import type { ComponentChildren } from 'preact';
import { AttractReel } from './flow/attract-reel.ts';
import { KioskProvider } from './flow/context.ts';
import { Flow } from './flow/flow.ts';
import { OpeningHours } from './flow/opening-hours.ts';
import { InputProvider } from './input/context.ts';
import { InputService } from './input/input-service.ts';
import { LinkProvider } from './link/context.ts';
import { ServiceLink } from './link/service-link.ts';
import { GamesProvider } from './mapping/context.ts';
import { Monitor } from './monitor.ts';
import { Runners } from './runners/runners.ts';
import { UiProvider } from './ui/context.ts';
import { Layers } from './ui/layers.ts';
import { Notices } from './ui/notices.ts';
import { Sounds } from './ui/sounds.ts';

/** Hands the container's objects to the components. */
export function Providers({ host, children }: { host: Container; children: ComponentChildren }) {
  const ui = { layers: host.get(Layers), sounds: host.get(Sounds), notices: host.get(Notices) };
  const kiosk = { flow: host.get(Flow), reel: host.get(AttractReel), hours: host.get(OpeningHours) };
  const games = { runners: host.get(Runners), monitor: host.get(Monitor) };
  return (
    <LinkProvider value={host.get(ServiceLink)}>
      <UiProvider value={ui}>
        <InputProvider value={host.get(InputService)}>
          <GamesProvider value={games}>
            <KioskProvider value={kiosk}>{children}</KioskProvider>
          </GamesProvider>
        </InputProvider>
      </UiProvider>
    </LinkProvider>
  );
}
