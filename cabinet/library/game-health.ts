import { createNanoEvents } from 'nanoevents';
import * as v from 'valibot';
import type { MessageKey } from '#core/messages/message.ts';
import { type Message, message } from '#core/messages/message.ts';
import { isMessageKey, textOf } from '#core/messages/text.ts';
import type { AuthoringCalls, Failure } from '#core/protocol/authoring.ts';
import type { Alerts } from '../kernel/alerts.ts';
import { ARG, DISPLAY, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Log } from '../kernel/log.ts';
import type { Catalog } from './catalog.ts';
import type { Failures } from './failures.ts';
import type { GameIndex } from './game-index.ts';
import { type GameQueries, listingOf } from './game-queries.ts';
import { PREVIEW } from './preview-build.ts';
import { stackInSource } from './source-stack.ts';

/** Sets aside a game that keeps failing, and tells the operator of each failure and of games that were refused. */
export class GameHealth implements Feature {
  readonly events = createNanoEvents<{ previewFailed(stack: string): void; previewTroubled(stack: string): void }>();
  readonly calls: Handlers<Pick<AuthoringCalls, 'reportVisit' | 'reportTrouble' | 'restoreGame'>> = {
    reportVisit: {
      roles: DISPLAY,
      args: [ARG.id, v.nullable(v.union([ARG.text, v.object({ key: v.custom<MessageKey>(isMessageKey) })]))],
      run: (id, failure) => this.report(id, failure),
    },
    reportTrouble: { roles: DISPLAY, args: [ARG.id, ARG.text], run: (id, text) => this.logTrouble(id, text) },
    restoreGame: { roles: STAFF, args: [ARG.id], run: (id) => this.forgive(this.catalog.get(id).id) },
  };
  private alerted: readonly string[] = [];

  constructor(
    private readonly catalog: Catalog,
    private readonly queries: GameQueries,
    private readonly index: GameIndex,
    private readonly failures: Failures,
    private readonly alerts: Alerts,
    private readonly log: Log,
  ) {}

  start(): void {
    this.index.events.on('changed', () => this.alert());
    this.alert();
  }

  /** Forgets a game's failures. */
  forgive(id: string): void {
    const hadFailed = this.failures.ids().includes(id);
    this.failures.clear(id);
    this.index.updateStandings([id]);
    if (hadFailed) this.alert();
  }

  /** The games that failed when they were last played, and are still on offer. */
  failing(): Map<string, Message> {
    return new Map(
      this.failures.ids().flatMap((id) => {
        const game = this.catalog.listed(id);
        const failure = game && this.failures.latest(game);
        return failure ? [[id, failure] as const] : [];
      }),
    );
  }

  report(id: string, failure: Failure | null): void {
    const game = this.catalog.lastStaged(id) ?? this.catalog.get(id);
    if (failure === null) return this.forgive(id);
    const stack = stackInSource(textOf(failure), game.folder);
    this.log.error(`The game ${id} failed`, stack);
    // A version that has been replaced says nothing about the new one.
    if (game.folder !== this.catalog.get(id).folder) return;
    if (game.source.name === PREVIEW) return this.events.emit('previewFailed', stack);
    this.failures.add(game, typeof failure === 'string' ? stack : failure);
    this.index.updateStandings([id]);
    this.alert();
  }

  private logTrouble(id: string, text: string): void {
    const { folder, source } = this.catalog.lastStaged(id) ?? this.catalog.get(id);
    const stack = stackInSource(text, folder);
    this.log.warn(`The game ${id} played on after an error`, stack);
    if (source.name === PREVIEW) this.events.emit('previewTroubled', stack);
  }

  private alert(): void {
    const messages = new Map<string, Message>();
    for (const { id, title, setAside } of this.queries.slice({ among: 'set aside', order: 'operator' }).map(listingOf))
      messages.set(`game-set-aside:${id}`, message('library-alert-game', { title, reason: setAside ?? '' }));
    for (const [id, reason] of this.failing())
      messages.set(
        `game-failed:${id}`,
        message('library-alert-game', { title: this.catalog.listed(id)?.summary.title ?? id, reason }),
      );
    const refused = this.catalog.refused();
    if (refused[0])
      messages.set('games-refused', message('library-alert-refused', { count: refused.length, id: refused[0].id }));
    for (const key of this.alerted) if (!messages.has(key)) this.alerts.clear(key);
    for (const [key, alert] of messages) this.alerts.raise(key, alert);
    this.alerted = [...messages.keys()];
  }
}
