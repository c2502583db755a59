import { batch, computed } from '@preact/signals';
import type { Player } from '../../input/controls.ts';
import { text } from '../../messages/text.ts';
import type { Notices } from '../ui/notices.ts';
import type { VisitAccount } from './visit-account.ts';
import type { Question, VisitPauses } from './visit-pauses.ts';

/** What follows for the game. */
interface Outcomes {
  answerCredit(granted: boolean): void;
  seat(player: Player): void;
  outOfTime(): void;
}

/** What is sold during a visit: a continue, more time, and a seat for a further player. */
export class VisitSales {
  /** A coin that the countdown has asked for needs no button after it. */
  private readonly wantsCoin = computed(() => this.account.runningOut.value && this.account.shortOf('more') > 0);

  constructor(
    private readonly account: VisitAccount,
    private readonly pauses: VisitPauses,
    private readonly notices: Notices,
    private readonly outcomes: Outcomes,
  ) {}

  /** Watches the time and the credits until the returned function is called. */
  open(): () => void {
    const { account } = this;
    let wantedCoin = false;
    const stops = [
      account.timeIsUp.subscribe((isUp) => (isUp ? this.ask({ kind: 'time' }) : this.timeWasAdded())),
      account.withdrawn.subscribe((withdrawn) => withdrawn && this.pauses.question.peek() && this.decline()),
      this.wantsCoin.subscribe((wants) => {
        const showing = this.pauses.top.peek()?.kind;
        const isAsking = account.runningOut.peek() && (showing === undefined || showing === 'time');
        if (wantedCoin && !wants && isAsking) void this.buyTime();
        wantedCoin = wants;
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  hasSeatFor(player: Player): boolean {
    return this.account.state.value?.join?.player === player;
  }

  async join(player: Player): Promise<void> {
    const credits = this.account.shortOf('join');
    if (credits > 0) return this.notices.show(text('visit-join-short', { credits, player }), 'bad');
    if (await this.account.buy('join')) this.outcomes.seat(player);
  }

  /** The game asks. What costs nothing is granted without a question. */
  askForCredit(question: string): void {
    if (this.account.state.peek()?.more?.price !== 0) this.ask({ kind: 'credit', question });
    else void this.account.buy('more').then((paid) => this.outcomes.answerCredit(paid));
  }

  async buyContinue(): Promise<void> {
    if (this.pauses.question.peek()?.kind !== 'credit' || !(await this.account.buy('more'))) return;
    this.pauses.ask(null);
    this.outcomes.answerCredit(true);
  }

  buyTime(): Promise<boolean> {
    return this.account.buy('more');
  }

  /** Answers the open question with no. */
  decline(): void {
    const { account, pauses } = this;
    if (account.paying) return;
    if (account.timeIsUp.peek()) this.outcomes.outOfTime();
    else {
      if (account.withdrawn.peek()) this.notices.show(text('visit-not-offered'), 'bad');
      pauses.ask(null);
      this.outcomes.answerCredit(false);
    }
  }

  private ask(question: Question): void {
    // A continue buys time too, so the game's own question stands for both.
    if (this.pauses.question.peek()?.kind !== 'credit') this.pauses.ask(question);
    if (this.account.withdrawn.peek()) this.decline();
  }

  /** The players get a moment to find the controls again. */
  private timeWasAdded(): void {
    const { pauses } = this;
    if (pauses.question.peek()?.kind !== 'time') return;
    batch(() => {
      pauses.ask(null);
      if (!pauses.beneathIdle.peek()) pauses.show({ kind: 'ready' });
    });
  }
}
