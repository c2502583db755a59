import { type Outcome, Random, type Score, type Texts } from 'upright/sdk/rules';
import { autopilot } from './autopilot.ts';
import type { Shape } from './board.ts';
import { SECOND, startCountdown } from './clock.ts';
import { deal } from './deal.ts';
import { type Game, type Purse, startLevel } from './game.ts';
import { type Entrant, type Setup, tableFor } from './options.ts';
import { Seat } from './seat.ts';
import { FastForward, type Timers } from './timers.ts';

/** How long the end of a level stays on show. */
export const INTERVAL = 2.6 * SECOND;
/** The end of a game stays longer, so that the player can see what went wrong, or who won. */
const FAREWELL = 4 * SECOND;
const ROUNDS_PER_CREDIT = 3;
/** Time runs this much faster while a person who is out of the round waits for the computer. */
const WAITING_SPEED = 12;

/** What a session needs from the cabinet. */
export interface SessionCabinet {
  readonly clock: Timers;
  readonly text: Texts;
  requestCredit(question: string): Promise<boolean>;
  record(scores: readonly Score[]): void;
  finish(outcome: Outcome): void;
}

/** A whole visit: deals level after level to each seat, runs the rounds of a competitive game, and names the winner. */
export class Session {
  readonly seats: readonly Seat[];
  /** Counts only in a competitive game. */
  round = 1;
  /** A competitive game has had its last round. */
  decided = false;
  readonly timers: FastForward;
  private readonly seed: number;
  private readonly recorded = new Set<Seat>();

  constructor(
    readonly setup: Setup,
    readonly shape: Shape,
    random: Random,
    private readonly cabinet: SessionCabinet,
    private readonly onDecided = () => {},
  ) {
    this.timers = new FastForward(cabinet.clock);
    this.seed = random.seed();
    this.seats = setup.entrants.map((entrant) => {
      const seat = new Seat(entrant, this.newLevel(entrant, { score: 0, helps: entrant.helps }, 1), this.timers);
      seat.listen((event) => {
        if (event.type !== 'ended' || event.how === 'beaten') return;
        if (setup.rounds) this.settleRound(seat, setup.rounds);
        else this.settleLevel(seat);
      });
      if (entrant.pace) autopilot(seat, entrant.pace, this.timers, new Random(random.seed()));
      return seat;
    });
  }

  /** The level or round that a seat is playing. */
  stageOf(seat: Seat): number {
    return this.setup.rounds ? this.round : seat.game.level;
  }

  /** How far a seat is ahead of the other, or behind it if negative. */
  leadOf(seat: Seat): number {
    return seat.game.score - (this.seats.find((other) => other !== seat)?.game.score ?? 0);
  }

  /** The people's scores as they stand, but for those already recorded. */
  scores(seats = this.seats): Score[] {
    return seats
      .filter((seat) => !seat.entrant.pace && seat.game.score > 0 && !this.recorded.has(seat))
      .map((seat) => ({
        player: seat.entrant.player,
        table: tableFor(this.setup, seat.entrant),
        score: seat.game.score,
        columns: { level: this.stageOf(seat) },
      }));
  }

  private newLevel(entrant: Entrant, purse: Purse, stage: number): Game {
    const { counts, sameLayout, rounds, entrants } = this.setup;
    // A layout depends on the stage alone, so SAME holds even when one player is levels ahead.
    const layout = stage * entrants.length + (sameLayout ? 0 : entrant.player - 1);
    const { board } = deal(this.shape, counts, new Random(this.seed + layout));
    const level = rounds ? 1 : stage;
    return startLevel(purse, level, board, startCountdown(entrant.time, level, this.timers.now()));
  }

  private settleLevel(seat: Seat): void {
    const { timers } = this;
    if (hasCleared(seat)) {
      timers.after(INTERVAL, () => seat.startLevel(this.newLevel(seat.entrant, seat.game, seat.game.level + 1)));
    } else if (this.seats.every((each) => each.game.end && !hasCleared(each))) {
      timers.after(FAREWELL, () => this.finish());
    } else {
      // The other player may go on for a long time, and the power may not.
      this.cabinet.record(this.scores([seat]));
      this.recorded.add(seat);
    }
  }

  private settleRound(seat: Seat, rounds: number): void {
    if (hasCleared(seat)) for (const other of this.seats) other.end('beaten');
    const playing = this.seats.filter(({ game }) => !game.end);
    this.timers.setSpeed(playing.length > 0 && playing.every(({ entrant }) => entrant.pace) ? WAITING_SPEED : 1);
    if (playing.length > 0) return;
    this.timers.after(INTERVAL, () => {
      if (this.round === rounds) this.decide();
      else if (this.round % ROUNDS_PER_CREDIT !== 0) this.nextRound();
      else {
        void this.cabinet
          .requestCredit(this.cabinet.text('ask-play-on', { round: this.round + 1, rounds }))
          .then((paid) => (paid ? this.nextRound() : this.decide()));
      }
    });
  }

  private nextRound(): void {
    this.round++;
    for (const seat of this.seats) seat.startLevel(this.newLevel(seat.entrant, seat.game, this.round));
  }

  private decide(): void {
    this.decided = true;
    this.onDecided();
    this.timers.after(FAREWELL, () => this.finish());
  }

  private finish(): void {
    this.cabinet.finish({ headline: this.headline(), scores: this.scores() });
  }

  private headline(): string {
    const { text } = this.cabinet;
    const [first, second] = this.seats;
    if (!first || !second) return first?.game.end?.how === 'checkmate' ? text('checkmate') : text('out-of-time');
    if (!this.setup.rounds) return text('game-over');
    if (this.leadOf(first) === 0) return text('draw');
    const { entrant } = this.leadOf(first) > 0 ? first : second;
    return entrant.pace ? text('headline-computer-wins') : text('headline-player-wins', { player: entrant.player });
  }
}

function hasCleared({ game }: Seat): boolean {
  return game.end?.how === 'cleared';
}
