import { createNanoEvents } from 'nanoevents';
import type { ScreenCalls } from '#core/protocol/clients.ts';
import { DISPLAY, type Handlers } from './calls.ts';
import type { Page } from './client.ts';
import type { Feature } from './feature.ts';
import type { Hub } from './hub.ts';

/** Which page the players use. The first to ask keeps the screen, and any other waits until it has gone. */
export class Screen implements Feature {
  readonly events = createNanoEvents<{ taken(): void; freed(): void }>();
  readonly calls: Handlers<ScreenCalls> = {
    takeScreen: { roles: DISPLAY, args: [], run: (caller) => this.offerTo(caller as Page) },
  };
  page: Page | null = null;

  constructor(private readonly hub: Hub) {}

  leave(page: Page): void {
    if (this.page !== page) return;
    this.page = null;
    this.events.emit('freed');
    this.hub.emit('screenFree', null);
  }

  private offerTo(page: Page): boolean {
    if (this.page) return this.page === page;
    this.page = page;
    this.events.emit('taken');
    return true;
  }
}
