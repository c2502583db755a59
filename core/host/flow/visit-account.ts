import { computed, effect, signal, untracked } from '@preact/signals';
import type { Ending, VisitState } from '../../protocol/visits.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { Notices } from '../ui/notices.ts';
import { Countdown } from './countdown.ts';

const WARNING_SECONDS = 30;

/** A visit as the service has it: the time that is paid for, and what more can be bought. */
export class VisitAccount {
  /** The last that was heard. A service that has restarted knows of no visit until the page has claimed it. */
  readonly state = signal<VisitState | null>(null);
  private readonly countdown = new Countdown();
  readonly secondsLeft = this.countdown.secondsLeft;
  readonly runningOut = computed(() => (this.secondsLeft.value ?? Infinity) <= WARNING_SECONDS);
  readonly timeIsUp = computed(() => this.secondsLeft.value === 0);
  /** The operator has switched the game off, so what is paid for is the last of it. */
  readonly withdrawn = computed(() => this.state.value?.more === null);
  /** A payment is on its way. Until it is answered, no other answer counts. */
  paying = false;
  private readonly beganAt = performance.now();

  constructor(
    readonly id: string,
    private readonly link: ServiceLink,
    private readonly notices: Notices,
  ) {}

  /** Keeps time while `playing` says so, until the returned function is called. */
  open(playing: () => boolean): () => void {
    const { link, countdown, id } = this;
    const stops = [
      link.topics.visit.subscribe((state) => {
        if (state?.id !== id) return;
        this.state.value = state;
        countdown.follow(state);
      }),
      effect(() => {
        const [running, connected] = [playing(), link.state.value === 'connected'];
        untracked(() => countdown.run(running));
        if (connected) link.call.timePlay(id, { running, playedSeconds: countdown.playedSeconds }).catch(() => {});
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      countdown.run(false);
    };
  }

  /** The credits that are missing for it. */
  shortOf(purchase: 'more' | 'join'): number {
    return Math.max(0, (this.state.value?.[purchase]?.price ?? 0) - this.link.topics.credits.value.credits);
  }

  /** Resolves to whether it was paid for. */
  async buy(purchase: 'more' | 'join'): Promise<boolean> {
    if (this.paying) return false;
    this.paying = true;
    const pay = purchase === 'more' ? this.link.call.extendPlay : this.link.call.joinPlay;
    const paid = await pay(this.id, crypto.randomUUID()).catch(this.notices.showError);
    this.paying = false;
    return paid === true;
  }

  /** Resolves to the credits that were refunded. */
  close(ending: Ending): Promise<number> {
    const seconds = Math.round((performance.now() - this.beganAt) / 1000);
    return this.link.call.endPlay(this.id, { ending, seconds }).catch(() => 0);
  }
}
