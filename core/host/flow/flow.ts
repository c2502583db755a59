import { batch, computed, signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import { text } from '../../messages/text.ts';
import type { GameListing, KeptOptions } from '../../protocol/games.ts';
import type { ScreenName } from '../../protocol/status.ts';
import type { InputService } from '../input/input-service.ts';
import { GameList } from '../library/game-list.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Run } from '../runners/runner.ts';
import type { Runners } from '../runners/runners.ts';
import type { Layers } from '../ui/layers.ts';
import type { Notices } from '../ui/notices.ts';
import type { Sounds } from '../ui/sounds.ts';
import { until } from '../until.ts';
import { becomesChord } from './chord.ts';
import { GameChoice } from './game-choice.ts';
import { NameEntry } from './name-entry.ts';
import { type Claim, closeClaims, openClaims, type Results } from './results.ts';
import { Visit, type VisitEnd } from './visit.ts';

export type Screen =
  | { readonly name: 'attract' | 'select' }
  | { readonly name: 'setup'; readonly choice: GameChoice; readonly run: Run }
  | { readonly name: 'game'; readonly visit: Visit; readonly run: Run }
  | { readonly name: 'name'; readonly entry: NameEntry }
  | { readonly name: 'scores'; readonly results: Results };

const runOf = (screen: Screen) => ('run' in screen ? screen.run : null);

/** Which screen is showing, and the ways from one to the next. */
export class Flow {
  readonly events = createNanoEvents<{ gameOver(): void }>();
  readonly screen = signal<Screen>({ name: 'attract' });
  /** The operator menu covers the screen, which waits beneath it. */
  readonly operatorOpen = signal(false);
  /** The games on offer. Its cursor is the game that game select is on. */
  readonly games: GameList;
  readonly visit = computed(() => (this.screen.value.name === 'game' ? this.screen.value.visit : null));
  readonly screenName = computed<ScreenName>(() =>
    this.operatorOpen.value ? 'operator' : this.visit.value?.interruption.value ? 'paused' : this.screen.value.name,
  );
  /** What was last played with, until the cabinet returns to attract mode. */
  private readonly recent = new Map<string, KeptOptions>();
  private waiting = false;

  constructor(
    private readonly link: ServiceLink,
    private readonly input: InputService,
    private readonly runners: Runners,
    private readonly sounds: Sounds,
    private readonly notices: Notices,
    private readonly layers: Layers,
  ) {
    addEventListener('pagehide', () => this.keepTypedNames());
    this.games = new GameList(link, { among: 'offered', order: 'operator' });
  }

  toAttract(): void {
    this.keepTypedNames();
    this.recent.clear();
    this.show({ name: 'attract' });
  }

  toSelect(): void {
    this.show({ name: 'select' });
  }

  toScores(game: GameListing): void {
    this.show({ name: 'scores', results: { game, players: 1, headline: undefined, scores: [] } });
  }

  toSetup(game: GameListing, players?: number): Promise<void> {
    return this.alone(async (from) => {
      const setup = await this.link.call.gameSetup(game.id);
      if (this.screen.peek() !== from) return;
      const choice = new GameChoice(game, setup, this.link, this.recent.get(game.id) ?? null);
      if (players) choice.setPlayers(players);
      this.games.moveToGame(game.id);
      this.show({ name: 'setup', choice, run: this.runners.open(game, setup) });
    });
  }

  /** Pays for the game that is set up, and starts it. */
  play(): Promise<void> {
    return this.alone(async (from) => {
      if (from.name !== 'setup') return;
      const isChord = from.choice.price.peek() > 0 && (await becomesChord(this.link, this.input));
      if (isChord || this.screen.peek() !== from) return;
      const { choice, run } = from;
      const [id, game, players] = [crypto.randomUUID(), choice.listing.id, choice.players.peek()];
      if (!(await this.link.call.beginPlay({ id, game, players })))
        return this.notices.show(text('visit-needs-coin'), 'bad');
      // A second Start may have changed it while the payment was on its way.
      choice.setPlayers(players);
      // The player may have left while the payment was on its way. A failed play is refunded.
      if (this.screen.peek() !== from) return void (await this.link.call.endPlay(id, { ending: 'failed', seconds: 0 }));
      const visit = new Visit(id, choice, run, this.link, this.input, this.sounds, this.notices);
      visit.start();
      this.show({ name: 'game', visit, run });
      void until(() => visit.ended.value).then((end) => this.afterVisit(choice, end));

      const kept = { players, options: choice.options.peek() };
      this.recent.set(game, kept);
      // Play goes on without them, and the service reports its own failure.
      if (choice.setup.manifest.keepOptions && !choice.standard.peek())
        this.link.call.keepOptions(game, kept).catch(() => {});
    });
  }

  openOperator(): void {
    const visit = this.visit.peek();
    this.input.changeScreen();
    batch(() => {
      if (visit && !visit.interruption.peek()) visit.interrupt({ kind: 'menu' });
      // Its options and price may be about to change.
      if (this.screen.peek().name === 'setup') this.toSelect();
      this.operatorOpen.value = true;
    });
  }

  closeOperator(): void {
    this.input.changeScreen();
    this.recent.clear();
    this.operatorOpen.value = false;
  }

  private async afterVisit(
    { listing: game, players }: GameChoice,
    { ending, headline, scores, refunded }: VisitEnd,
  ): Promise<void> {
    const results = { game, players: players.peek(), headline, scores };
    const asked = ending === 'finished' || ending === 'quit' ? await openClaims(this.link, results) : [];
    if (asked.length === 0) await closeClaims(this.link, results);

    if (ending === 'abandoned') return this.toAttract();
    this.events.emit('gameOver');
    if (ending !== 'failed' && scores.length > 0) return this.toNames(results, asked);
    const apology = text(refunded > 0 ? 'visit-failed-refunded' : 'visit-failed', {
      title: game.title,
      credits: refunded,
    });
    if (ending === 'failed') this.notices.show(apology, 'bad');
    else if (headline) this.notices.show(headline);
    this.toSelect();
  }

  /** Asks for the names that are to be given, and then shows the table. */
  private async toNames(results: Results, claims: readonly Claim[]): Promise<void> {
    if (claims.length > 0) {
      const { link, layers, sounds, notices } = this;
      const screen = { name: 'name', entry: new NameEntry(results, link, { layers, sounds, notices }) } as const;
      const given = screen.entry.ask(claims);
      this.show(screen);
      await given;
      if (this.screen.peek() !== screen) return;
    }
    this.show({ name: 'scores', results });
  }

  private keepTypedNames(): void {
    const screen = this.screen.peek();
    if (screen.name === 'name') void screen.entry.keepTyped();
  }

  /** Runs a step that waits for the service. Presses that would start another meanwhile are dropped. */
  private async alone(step: (from: Screen) => Promise<void>): Promise<void> {
    if (this.waiting) return;
    this.waiting = true;
    await step(this.screen.peek()).catch(this.notices.showError);
    this.waiting = false;
  }

  private show(screen: Screen): void {
    const leftBehind = runOf(this.screen.peek());
    if (leftBehind !== runOf(screen)) leftBehind?.end();
    if (!runOf(screen)) this.runners.warmUp();
    this.input.changeScreen();
    this.screen.value = screen;
  }
}
