import type { HostFeature } from '../feature.ts';
import type { Flow } from '../flow/flow.ts';
import type { ServiceLink } from '../link/service-link.ts';

/** Asks to be let into the guide at a first boot, and closes the menu when the service ends the guide. */
export class GuideWatch implements HostFeature {
  constructor(
    private readonly link: ServiceLink,
    private readonly flow: Flow,
  ) {}

  start(): void {
    const { call, state, topics } = this.link;
    state.subscribe((now) => now === 'connected' && topics.guide.peek()?.firstBoot && void call.enterGuide());
    let wasRunning = false;
    topics.guide.subscribe((guide) => {
      if (wasRunning && !guide && this.flow.operatorOpen.peek()) this.flow.closeOperator();
      wasRunning = guide !== null;
    });
  }
}
