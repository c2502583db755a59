import type { Outcome, Score, Texts } from 'upright/sdk/rules';
import type { Contest, Round } from './contest.ts';
import { Match, type MatchEvent, type MatchPorts } from './match.ts';
import { Series } from './series.ts';

/** After a game, buttons wait this long, so that a hasty press does not wipe the winning line away. */
export const SAVOUR_MS = 900;

export interface SessionPorts extends MatchPorts {
  readonly text: Texts;
  requestCredit(question: string): Promise<boolean>;
  record(scores: readonly Score[]): void;
  setStanding(scores: readonly Score[]): void;
  finish(outcome: Outcome): void;
}

export type SessionEvent = MatchEvent | { readonly type: 'began' | 'rested' };

/** A visit: one contest for each credit, played a match at a time. */
export class Session {
  contest: Contest;
  match: Match;
  /** The match is over, and has been on show for long enough. */
  rested = false;
  private askingForCredit = false;

  constructor(
    private readonly newContest: () => Contest,
    private readonly ports: SessionPorts,
    private readonly report: (event: SessionEvent) => void,
  ) {
    this.contest = newContest();
    this.match = this.matchOf(this.contest.next());
  }

  /** A solution may be skipped. */
  get mayProceed(): boolean {
    return this.rested || (this.match.round.solution === true && this.match.game.moves.length > 0);
  }

  /** After a series' game the player may stop. A run ends by itself. */
  get mayLeave(): boolean {
    return this.rested && this.contest instanceof Series;
  }

  proceed(): void {
    if (!this.mayProceed) return;
    if (this.contest instanceof Series) void this.newGame();
    else if (this.contest.spent) this.finish();
    else this.begin();
  }

  leave(): void {
    if (this.mayLeave) this.finish();
  }

  /** A series goes on to its next game. A run starts again from nothing, so no game can be taken back. */
  async newGame(): Promise<void> {
    if (this.askingForCredit) return;
    if (this.contest instanceof Series) {
      // An untouched cube is a new game already, and does not use one up.
      if (this.match.game.moves.length === 0) return this.begin(this.match.round);
      if (!this.contest.spent) return this.begin();
    }
    this.askingForCredit = true;
    const granted = await this.ports.requestCredit(
      this.contest instanceof Series ? this.ports.text('ask-more-games') : this.ports.text('ask-start-again'),
    );
    this.askingForCredit = false;
    if (!granted) return this.leave();
    this.ports.record(this.contest.scores());
    this.contest = this.newContest();
    this.begin();
  }

  private finish(): void {
    this.match.abandon();
    this.ports.finish({ headline: this.ports.text(this.contest.headline()), scores: this.contest.scores() });
  }

  private begin(round = this.contest.next()): void {
    this.match.abandon();
    this.rested = false;
    this.match = this.matchOf(round);
    this.report({ type: 'began' });
  }

  private matchOf(round: Round): Match {
    const match: Match = new Match(round, this.ports, (event) => {
      if (event.type === 'ended') {
        this.contest.settle(event.ending, match.game);
        this.ports.setStanding(this.contest.scores());
        this.ports.clock.after(SAVOUR_MS, () => match === this.match && this.rest());
      }
      this.report(event);
    });
    return match;
  }

  private rest(): void {
    this.rested = true;
    this.report({ type: 'rested' });
  }
}
