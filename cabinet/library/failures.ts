import { type Message, message } from '#core/messages/message.ts';
import type { Failure } from '#core/protocol/authoring.ts';
import type { KeptValues } from '../storage/kept-values.ts';

const SCOPE = 'failures';
const FAILURES_TO_SET_ASIDE = 3;
const REASON_LENGTH = 160;

interface GameEdition {
  readonly id: string;
  readonly edition: string;
}

interface Streak {
  readonly edition: string;
  readonly count: number;
  readonly reason: Failure;
}

const firstLine = (stack: string) => (stack.split('\n')[0] ?? '').replace(/\p{Cc}/gu, ' ').slice(0, REASON_LENGTH);

/** How many times in a row each game has failed. A new install starts afresh. */
export class Failures {
  private read?: Map<string, Streak>;

  constructor(private readonly kept: KeptValues) {}

  add(game: GameEdition, failure: Failure): void {
    const reason = typeof failure === 'string' ? firstLine(failure) : failure;
    const streak = { edition: game.edition, count: (this.streakOf(game)?.count ?? 0) + 1, reason };
    this.streaks.set(game.id, streak);
    this.kept.set(SCOPE, game.id, streak);
  }

  clear(id: string): void {
    if (this.streaks.delete(id)) this.kept.delete(SCOPE, id);
  }

  reasonToSetAside(game: GameEdition): Message | null {
    const streak = this.streakOf(game);
    if (!streak || streak.count < FAILURES_TO_SET_ASIDE) return null;
    return message('library-set-aside', { count: streak.count, reason: streak.reason });
  }

  /** How a game that is still on offer failed when it was last played. */
  latest(game: GameEdition): Message | null {
    const streak = this.streakOf(game);
    if (!streak || streak.count >= FAILURES_TO_SET_ASIDE) return null;
    return message('library-failed', { count: streak.count, reason: streak.reason });
  }

  ids(): string[] {
    return [...this.streaks.keys()];
  }

  private streakOf({ id, edition }: GameEdition): Streak | undefined {
    const streak = this.streaks.get(id);
    return streak?.edition === edition ? streak : undefined;
  }

  private get streaks(): Map<string, Streak> {
    this.read ??= this.kept.all<Streak>(SCOPE);
    return this.read;
  }
}
