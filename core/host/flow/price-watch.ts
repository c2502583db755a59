import { effect } from '@preact/signals';
import type { HostFeature } from '../feature.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Flow } from './flow.ts';

/** The operator can change a game's price from afar while a player is setting it up. */
export class PriceWatch implements HostFeature {
  constructor(
    private readonly link: ServiceLink,
    private readonly flow: Flow,
  ) {}

  start(): void {
    effect(() => {
      const screen = this.flow.screen.value;
      if (screen.name !== 'setup') return;
      const { choice } = screen;
      void this.link.topics.library.value;
      void this.link.call.findGame(choice.listing.id).then((listing) => {
        if (listing) choice.terms.value = listing;
      });
    });
  }
}
