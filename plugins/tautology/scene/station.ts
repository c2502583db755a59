import type * as Phaser from 'phaser';
import { type Cancel, COLORS, centerOf, floatLabel, type GameScene, SIZES } from 'upright/sdk';
import { occupied, type Pair, pointOf } from '../rules/board.ts';
import { isTimed, SECOND, SPECIAL_STOP } from '../rules/clock.ts';
import { pairPoints } from '../rules/game.ts';
import { MOST_CORNERS } from '../rules/path.ts';
import type { Refusal } from '../rules/refusal.ts';
import { changesGame, type Matched, type Seat, type SeatEvent } from '../rules/seat.ts';
import type { Session } from '../rules/session.ts';
import { announce, endingNews, type News, verdictNews } from './banners.ts';
import { BoardView } from './board-view.ts';
import { Example } from './example.ts';
import type { FloorPlan } from './floor-plan.ts';
import { Hud } from './hud.ts';
import { addNotice } from './notice.ts';
import { PALETTE } from './palette.ts';
import { text } from './text.ts';
import { explain, FLIGHT, markRefusal, shootArrows } from './trails.ts';

const NOTICE_TIME = 2.5 * SECOND;
/** Someone who has taken no pair by now is shown one. */
const EXAMPLE_AFTER = 5 * SECOND;

/** All that is drawn for one seat. It shows what the seat reports, and decides nothing. */
export class Station {
  /** The latest notice, or title of a banner. */
  lastWords: string | undefined;
  readonly board: BoardView;
  readonly example: Example;
  readonly hud: Hud;
  /** The notice, refusal or banner on show. Each makes way for the next. */
  private readonly passing: Phaser.GameObjects.GameObject[] = [];
  private cancelNotice: Cancel = () => {};
  private cancelExample: Cancel = () => {};

  constructor(
    private readonly scene: GameScene,
    private readonly session: Session,
    readonly seat: Seat,
    readonly plan: FloorPlan,
    private readonly unit: number,
  ) {
    const color = COLORS[`p${seat.entrant.player}`];
    this.board = new BoardView(scene, seat, plan, color);
    this.hud = new Hud(scene, session, seat, plan, unit, color);
    this.example = new Example(scene, seat, plan);
    if (session.decided) this.showVerdict();
    else if (seat.game.end) this.announce(endingNews(session, seat, seat.game.end.how));
    else if (this.isAtStart) this.welcome();
  }

  /** A person is in front of their first board, and has taken nothing from it. */
  private get isAtStart(): boolean {
    const { board, entrant } = this.seat;
    return !entrant.pace && this.session.stageOf(this.seat) === 1 && occupied(board).length === board.tiles.length;
  }

  show(event: SeatEvent): void {
    if (event.type !== 'moved') this.clear();
    if (event.type === 'dealt') this.showDeal();
    if (event.type === 'matched') this.showMatch(event);
    if (event.type === 'refused') this.showRefusal(event.pair, event.refusal);
    if (event.type === 'outOfHelps') this.say(text('notice-no-helps'), PALETTE.alarm);
    if (event.type === 'ended') this.announce(endingNews(this.session, this.seat, event.how));
    this.board.refresh();
    if (!changesGame(event)) return;
    this.hud.refresh();
    this.cancelExample();
    this.example.hide();
  }

  showVerdict(): void {
    this.clear();
    this.announce(verdictNews(this.session, this.seat));
  }

  /** Stops its timers, before another takes its place. */
  close(): void {
    this.cancelNotice();
    this.cancelExample();
  }

  private welcome(): void {
    this.say(text('notice-welcome'), PALETTE.gold);
    this.cancelExample = this.scene.cabinet.clock.after(EXAMPLE_AFTER, () => {
      this.clear();
      this.example.show();
      this.say(text('notice-example', { corners: MOST_CORNERS }), PALETTE.example, 2 * NOTICE_TIME);
    });
  }

  private showDeal(): void {
    const { rounds } = this.session.setup;
    const stage = this.session.stageOf(this.seat);
    this.board.deal();
    this.say(
      rounds ? text('notice-round', { round: stage, rounds }) : text('notice-level', { level: stage }),
      PALETTE.gold,
    );
  }

  private showMatch({ pair, path, special, helped }: Matched): void {
    const { chain, countdown } = this.seat.game;
    const color = special ? PALETTE.ice : PALETTE.path;
    shootArrows(this.scene, this.plan, path, color);
    this.board.remove(pair, FLIGHT, color);
    if (special && isTimed(countdown))
      this.say(text('notice-clock-stopped', { seconds: SPECIAL_STOP / SECOND }), color);
    if (helped) return;
    const size = Math.max(this.plan.grid.cellHeight * 0.42, SIZES.body * this.unit);
    const style = { size, color: PALETTE.goldLight, outline: PALETTE.ink };
    floatLabel(this.scene, centerOf(this.board.boxOf(pair[1])), `+${pairPoints(chain)}`, style);
  }

  private showRefusal(pair: Pair, refusal: Refusal): void {
    const ends = pair.map((cell) => pointOf(this.seat.board, cell));
    this.passing.push(markRefusal(this.scene, this.plan, this.unit, ends, refusal));
    this.say(explain(refusal), PALETTE.alarm);
  }

  private announce(news: News): void {
    this.passing.push(announce(this.scene, this.plan, this.seat, news));
    this.lastWords = news.title;
  }

  private say(words: string, color: string, duration = NOTICE_TIME): void {
    this.passing.push(addNotice(this.scene, this.plan.notice, this.unit, words, color));
    this.lastWords = words;
    this.cancelNotice = this.scene.cabinet.clock.after(duration, () => this.clear());
  }

  private clear(): void {
    this.cancelNotice();
    for (const part of this.passing.splice(0)) part.destroy();
  }
}
