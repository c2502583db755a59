import { setTimeout as delay } from 'node:timers/promises';
import { textOf } from '#core/messages/text.ts';
import { describeDevice } from '#core/protocol/devices.ts';
import type { Status, StatusCalls } from '#core/protocol/status.ts';
import { type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Screen } from '../kernel/screen.ts';

const HOST_PATIENCE_MS = 2000;

export class StatusReport implements Feature {
  readonly calls: Handlers<StatusCalls> = {
    status: { roles: STAFF, args: [], run: () => this.status() },
  };

  constructor(
    private readonly hub: Hub,
    private readonly screen: Screen,
  ) {}

  private async status(): Promise<Status> {
    const { hub } = this;
    const host = await Promise.race([
      this.screen.page?.status().catch(() => null),
      delay(HOST_PATIENCE_MS, null, { ref: false }),
    ]);
    return {
      running: hub.running,
      screen: host?.screen ?? null,
      game: host?.game ?? null,
      credits: hub.read('credits').credits,
      held: host?.held ?? [],
      devices: [...hub.read('devices'), ...(host?.devices ?? [])].map(describeDevice),
      games: [
        ...hub.read('games').map(({ id, setAside }) => ({ id, ok: setAside === null, error: setAside })),
        ...hub.read('refusedGames').map(({ id, error }) => ({ id, ok: false, error })),
      ],
      alerts: hub.read('alerts').map(({ message }) => textOf(message)),
    };
  }
}
