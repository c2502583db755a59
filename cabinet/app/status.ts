import { setTimeout as delay } from 'node:timers/promises';
import type { Status, StatusCalls } from '#core/protocol/status.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';

const HOST_PATIENCE_MS = 2000;

export class StatusReport implements Feature {
  readonly calls: StatusCalls = { status: () => this.status() };

  constructor(private readonly hub: Hub) {}

  private async status(): Promise<Status> {
    const { hub } = this;
    const host = await Promise.race([
      hub.host?.status().catch(() => null),
      delay(HOST_PATIENCE_MS, null, { ref: false }),
    ]);
    return {
      running: hub.running,
      screen: host?.screen ?? null,
      game: host?.game ?? null,
      credits: hub.read('credits').credits,
      held: host?.held ?? [],
      devices: [...hub.read('devices'), ...(host?.devices ?? [])],
      games: [
        ...hub.read('games').map(({ id, setAside }) => ({ id, ok: setAside === null, error: setAside })),
        ...hub.read('refusedGames').map(({ id, error }) => ({ id, ok: false, error })),
      ],
      alerts: hub.read('alerts').map(({ message }) => message),
    };
  }
}
