import { type Cancel, GameScene, type View } from 'upright/sdk';
import type { Board, GameType } from '../rules/board.ts';
import type { Content } from '../rules/content.ts';
import { deal } from '../rules/deal.ts';
import { type Game, secondsLeft } from '../rules/game.ts';
import type { Options } from '../rules/options.ts';
import { resetGames, resetTotals } from '../rules/series.ts';
import { Session, seatPlayers } from '../rules/session.ts';
import { Gallery } from './gallery.ts';
import { Hands } from './hands.ts';
import { Referee } from './referee.ts';
import { EFFECTS, MUSIC, soundOf } from './sounds.ts';
import { HURRY } from './status-view.ts';
import { TableView } from './table-view.ts';
import { text } from './text.ts';
import { headline, verdict } from './wording.ts';

/** Milliseconds. A finished puzzle is left in view for longer. */
const RESULT_DELAY = { cards: 900, puzzle: 2600 };
const DEMO_RESULT = 2500;
const DEMO_TYPES: readonly GameType[] = ['bigPictures', 'puzzles', 'symbols', 'pictures'];
const DEMO_SIZE = { rows: 3, columns: 4 };

export default class Concentration extends GameScene<Options, unknown, Content> {
  declare private session: Session;
  declare private referee: Referee;
  declare private hands: Hands;
  declare private gallery: Gallery;
  declare private table: TableView;
  private resultShown = false;
  private cancelResult: Cancel | undefined;
  private streak = 0;
  private askingForCredit = false;

  private get demo(): boolean {
    return this.cabinet.mode === 'demo';
  }

  protected begin(): void {
    const { players, options, content, random, clock, controls, sound } = this.cabinet;
    const seats = seatPlayers(this.demo ? 0 : players, options, text);
    this.session = new Session(seats, options, content, random, this.dealBoard(), clock.now());
    this.referee = new Referee(this.session, clock, {
      moved: (before, after) => this.moved(before, after),
      aimed: (cell) => this.hands.aim(cell),
      ticked: () => this.ticked(),
    });
    this.hands = new Hands(this.session, controls, sound, {
      table: () => this.table,
      play: (move) => this.referee.play(move),
      end: (ending) =>
        ending === 'again' ? this.playAgain() : this.cabinet.finish({ headline: headline(this.session) }),
    });
    this.cabinet.onCommand((id) => this.command(id));
    sound.music(MUSIC);
    this.startGame();
  }

  protected layout(view: View): void {
    const { game } = this.session;
    this.table = new TableView(this, view, this.session, this.gallery);
    if (game.turns === 0 && game.picked.length === 0) this.table.board.deal();
    if (this.resultShown) this.table.showResult(!this.demo);
    this.refresh();
  }

  override inspect(): unknown {
    const { game, series, seats } = this.session;
    const { placement } = this.table.zones;
    return {
      ...game,
      series,
      seats,
      now: this.cabinet.clock.now(),
      cursor: this.hands.target,
      cells: game.board.cards.map((_, cell) => placement.boxOf(cell)),
      buttons: this.table.buttonBoxes(),
      pictures: { settled: this.gallery.settled, failed: this.gallery.failed },
      moving: this.tweens.getTweens().length > 0,
    };
  }

  private dealBoard(): Board {
    const { options, content, random } = this.cabinet;
    return this.demo
      ? deal(random.pick(DEMO_TYPES), DEMO_SIZE, content, random)
      : deal(options.type, options.size, content, random);
  }

  private startGame(): void {
    this.cancelResult?.();
    this.resultShown = false;
    this.streak = 0;
    this.gallery = new Gallery(this.session.game.board, () => {
      this.table.board.repaint();
      this.refresh();
      this.cabinet.redraw();
    });
    this.hands.startGame();
    this.referee.watch();
    this.cabinet.sound.play(EFFECTS.deal);
  }

  private async playAgain(): Promise<void> {
    if (this.askingForCredit) return;
    this.askingForCredit = true;
    const granted = this.demo || (await this.cabinet.requestCredit(text('ask-another-game')));
    this.askingForCredit = false;
    if (!granted) return;
    if (this.session.game.phase !== 'over') this.cabinet.record(this.session.scores());
    this.session.nextGame(this.dealBoard(), this.cabinet.clock.now());
    this.startGame();
    this.relayout();
  }

  private command(id: string): void {
    if (id === 'newGame') void this.playAgain();
    if (id === 'resetTotals') this.session.series = resetTotals(this.session.series);
    if (id === 'resetGames') this.session.series = resetGames(this.session.series);
    this.refresh();
  }

  private refresh(): void {
    this.table.show(this.cabinet.clock.now());
    this.hands.showCursor();
    this.hands.showHints();
    if (this.session.game.phase !== 'over') this.cabinet.setStanding(this.session.scores());
  }

  private moved(before: Game, after: Game): void {
    this.cabinet.sound.play(soundOf(before, after, this.streak));
    this.streak = after.phase === 'picking' ? this.streak + after.found.length - before.found.length : 0;
    this.refresh();
    if (after.phase !== 'over') return;
    this.cabinet.record(this.session.scores());
    const delay = RESULT_DELAY[after.board.type === 'puzzles' ? 'puzzle' : 'cards'];
    this.cancelResult = this.cabinet.clock.after(delay, () => this.showResult());
  }

  private ticked(): void {
    const now = this.cabinet.clock.now();
    this.table.show(now);
    if ((secondsLeft(this.session.game, now) ?? 0) <= HURRY) this.cabinet.sound.play(EFFECTS.tick);
  }

  private showResult(): void {
    const { lost } = verdict(this.session);
    this.resultShown = true;
    this.table.showResult(!this.demo);
    this.cabinet.sound.play(lost ? EFFECTS.lose : EFFECTS.win);
    if (!lost) this.table.celebrate();
    if (this.demo) this.cabinet.clock.after(DEMO_RESULT, () => this.playAgain());
    else this.hands.offerEndings();
  }
}
