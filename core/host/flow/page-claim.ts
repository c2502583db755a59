import { effect } from '@preact/signals';
import type { HostFeature } from '../feature.ts';
import type { ServiceLink } from '../link/service-link.ts';

/** Lets the service tell a page that has reconnected, whose game goes on, from a fresh one, whose game was lost. */
export class PageClaim implements HostFeature {
  private readonly id = crypto.randomUUID();

  constructor(private readonly link: ServiceLink) {}

  start(): void {
    effect(() => void (this.link.state.value === 'connected' && this.link.call.announcePage(this.id)));
  }
}
