import { computed, effect, signal } from '@preact/signals';
import { textOf } from '../../messages/text.ts';
import type { GameListing } from '../../protocol/games.ts';
import type { ScoreBoard } from '../../scores/table.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Runners } from '../runners/runners.ts';
import { SILENT, type Sounds } from '../ui/sounds.ts';
import { until } from '../until.ts';
import type { Flow } from './flow.ts';
import { GameChoice } from './game-choice.ts';
import type { OpeningHours } from './opening-hours.ts';

export type Slide =
  | { readonly kind: 'title' }
  | { readonly kind: 'cover' | 'demo'; readonly game: GameListing }
  | { readonly kind: 'scores'; readonly game: GameListing; readonly board: ScoreBoard };

/** A demo that fails this often in a row is left out. Only what happens to players sets the game itself aside. */
const DEMO_FAILURES = 3;
const GAMES_BETWEEN_TITLES = 4;

/** Resolves after a time, or at once when any of the signals is aborted. */
function rest(seconds: number, ...stops: AbortSignal[]): Promise<void> {
  const stop = AbortSignal.any(stops);
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      stop.removeEventListener('abort', done);
      resolve();
    };
    const timer = setTimeout(done, stop.aborted ? 0 : seconds * 1000);
    stop.addEventListener('abort', done);
  });
}

/** What the cabinet shows while nobody is at it. */
export class AttractReel {
  readonly slide = signal<Slide>({ kind: 'title' });
  readonly running = computed(() => this.flow.screenName.value === 'attract' && !this.hours.closed.value);
  private readonly demoFailures = new Map<string, number>();
  private shown = 0;

  constructor(
    private readonly link: ServiceLink,
    private readonly flow: Flow,
    private readonly hours: OpeningHours,
    private readonly runners: Runners,
    private readonly sounds: Sounds,
  ) {}

  start(): void {
    this.runners.warmUp();
    effect(() => {
      if (!this.running.value) return;
      const stop = new AbortController();
      queueMicrotask(() => this.run(stop.signal));
      return () => stop.abort();
    });
  }

  private get settings() {
    return this.link.topics.settings.value;
  }

  private async run(stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      await this.hold({ kind: 'title' }, stop);
      const turns = Math.min(GAMES_BETWEEN_TITLES, this.flow.games.count.value);
      for (let turn = 0; turn < turns && !stop.aborted; turn++) {
        const { games } = this.flow;
        const game = await games.fetch(this.shown++ % Math.max(1, games.count.value));
        // A game that was removed meanwhile is passed over.
        if (game) await this.feature(game, stop).catch(() => {});
      }
    }
  }

  private async feature(game: GameListing, stop: AbortSignal): Promise<void> {
    await this.hold({ kind: 'cover', game }, stop);
    const hasDemo = game.demo && (this.demoFailures.get(game.id) ?? 0) < DEMO_FAILURES;
    if (hasDemo && this.settings.attract.demoSeconds > 0 && !stop.aborted) await this.demo(game, stop);
    const board = (await this.link.call.scoreBoards(game.id)).find(({ entries }) => entries.length > 0);
    if (board) await this.hold({ kind: 'scores', game, board }, stop);
  }

  private async hold(slide: Slide, stop: AbortSignal): Promise<void> {
    if (stop.aborted) return;
    this.slide.value = slide;
    await rest(this.settings.attract.slideSeconds, stop);
  }

  private async demo(game: GameListing, stop: AbortSignal): Promise<void> {
    const setup = await this.link.call.gameSetup(game.id);
    if (stop.aborted) return;
    const run = this.runners.open(game, setup);
    const over = new AbortController();
    run.watch(({ type }) => {
      if (type === 'credit') run.feed({ type: 'credit', granted: true });
      else if (type === 'finish') over.abort();
    });
    void until(() => run.failure.value).then((failure) => {
      over.abort();
      return this.link.call.logHostError(`The demo of ${game.id} failed`, textOf(failure)).catch(() => {});
    });
    void until(() => run.started.value).then(() => {
      this.slide.value = { kind: 'demo', game };
    });
    const volume = this.settings.sound.attract ? this.sounds.volume.value : SILENT;
    run.start(new GameChoice(game, setup, this.link, null).launch('demo', volume));
    await rest(this.settings.attract.demoSeconds, stop, over.signal);
    this.demoFailures.set(game.id, run.failure.value === null ? 0 : (this.demoFailures.get(game.id) ?? 0) + 1);
    this.slide.value = { kind: 'cover', game };
    run.end();
    this.runners.warmUp();
  }
}
