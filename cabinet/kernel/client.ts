import type { Role } from '#core/protocol/clients.ts';
import type { PageCalls } from '#core/protocol/service.ts';
import type { HostStatus } from '#core/protocol/status.ts';

/** Whoever makes a call. */
export interface Client {
  readonly roles: Set<Role>;
}

/** A client that stays connected, and so hears of topics and events. */
export interface Page extends Client, Pick<PageCalls, 'publish' | 'emit'> {
  status(): Promise<HostStatus>;
  slowness(): Promise<number>;
}

export const commandLine = (): Client => ({ roles: new Set(['command line']) });
