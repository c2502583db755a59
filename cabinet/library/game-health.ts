import { createNanoEvents } from 'nanoevents';
import * as v from 'valibot';
import type { AuthoringCalls } from '#core/protocol/authoring.ts';
import type { Alerts } from '../kernel/alerts.ts';
import { ARG, DISPLAY, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Log } from '../kernel/log.ts';
import type { Catalog } from './catalog.ts';
import type { Failures } from './failures.ts';
import { stackInSource } from './source-stack.ts';

/** A thousand games take a few milliseconds to look over, so a larger catalog is looked over less often. */
const LOOK_EVERY_MS = { least: 1000, perGame: 4 };

/** Keeps the catalog current, sets aside a game that keeps failing, and tells the operator of both. */
export class GameHealth implements Feature {
  readonly events = createNanoEvents<{ previewFailed(stack: string): void }>();
  readonly calls: Handlers<Pick<AuthoringCalls, 'reportVisit' | 'restoreGame'>> = {
    reportVisit: {
      roles: DISPLAY,
      args: [ARG.id, v.nullable(ARG.text)],
      run: (id, failure) => this.report(id, failure),
    },
    restoreGame: {
      roles: STAFF,
      args: [ARG.id],
      run: (id) => {
        this.failures.clear(this.catalog.get(id).id);
        this.catalog.changed();
      },
    },
  };
  private alerted: readonly string[] = [];
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly catalog: Catalog,
    private readonly failures: Failures,
    private readonly alerts: Alerts,
    private readonly log: Log,
  ) {}

  start(): void {
    this.catalog.events.on('changed', () => this.alert());
    this.alert();
    this.lookLater();
  }

  stop(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.catalog.close();
  }

  /** Polling, unlike a watch, has no system limit and outlives a folder that is replaced. */
  private lookLater(): void {
    const look = async () => {
      await this.catalog.refresh().catch((error) => this.log.warn('The plugins folder could not be read', error));
      if (this.timer) this.lookLater();
    };
    this.timer = setTimeout(look, Math.max(LOOK_EVERY_MS.least, this.catalog.games().length * LOOK_EVERY_MS.perGame));
  }

  private report(id: string, failure: string | null): void {
    const game = this.catalog.lastStaged(id) ?? this.catalog.get(id);
    if (failure === null) return this.failures.clear(id);
    const stack = stackInSource(failure, game.folder);
    this.log.error(`The game ${id} failed`, stack);
    // A version that has been replaced says nothing about the new one.
    if (game.folder !== this.catalog.get(id).folder) return;
    if (this.catalog.isPreview(game)) return this.events.emit('previewFailed', stack);
    this.failures.add(game, stack);
    if (this.catalog.setAside(id) !== null) this.catalog.changed();
  }

  private alert(): void {
    const messages = new Map<string, string>();
    for (const { id, summary } of this.catalog.games()) {
      const reason = this.catalog.setAside(id);
      if (reason !== null) messages.set(`game-set-aside:${id}`, `${summary.title}: ${reason}`);
    }
    const refused = this.catalog.refused().map(({ id }) => id);
    if (refused.length > 0) {
      const which = refused.length === 1 ? `The game ${refused[0]}` : `${refused.length} games`;
      messages.set('games-refused', `${which} could not be loaded. The Games page says why.`);
    }
    for (const key of this.alerted) if (!messages.has(key)) this.alerts.clear(key);
    for (const [key, message] of messages) this.alerts.raise(key, message);
    this.alerted = [...messages.keys()];
  }
}
