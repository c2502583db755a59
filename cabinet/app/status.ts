import { setTimeout as delay } from 'node:timers/promises';
import type { Text } from '#core/messages/message.ts';
import { textOf } from '#core/messages/text.ts';
import { describeDevice } from '#core/protocol/devices.ts';
import type { Status, StatusCalls } from '#core/protocol/status.ts';
import { type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Screen } from '../kernel/screen.ts';
import type { GameHealth } from '../library/game-health.ts';
import { type GameQueries, listingOf } from '../library/game-queries.ts';

const HOST_PATIENCE_MS = 2000;
/** A status stays quick in a library of any size. `upright list` has every game. */
const MOST_GAMES = 1000;

export class StatusReport implements Feature {
  readonly calls: Handlers<StatusCalls> = {
    status: { roles: STAFF, args: [], run: () => this.status() },
  };

  constructor(
    private readonly hub: Hub,
    private readonly screen: Screen,
    private readonly games: GameQueries,
    private readonly health: GameHealth,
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
      ...this.gameStates(),
      alerts: hub.read('alerts').map(({ message }) => textOf(message)),
    };
  }

  /** The first games, and every one that is in trouble. */
  private gameStates(): Pick<Status, 'games' | 'gameCount'> {
    const errors = new Map<string, Text | null>(this.games.ids(MOST_GAMES).map((id) => [id, null]));
    for (const { id, setAside } of this.games.slice({ among: 'set aside', order: 'operator' }).map(listingOf))
      errors.set(id, setAside);
    const failing = this.health.failing();
    for (const id of failing.keys()) errors.set(id, null);
    const refused = this.hub.read('refusedGames').map(({ id, error }) => [id, error] as const);
    return {
      games: [...errors, ...refused].map(([id, error]) => {
        const failure = failing.get(id);
        return { id, ok: error === null, error: error && textOf(error), ...(failure && { failure: textOf(failure) }) };
      }),
      gameCount: this.games.count('all') + refused.length,
    };
  }
}
