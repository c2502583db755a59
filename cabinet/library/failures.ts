import type { KeptValues } from '../storage/kept-values.ts';
import type { InstalledGame } from './installed-game.ts';

const SCOPE = 'failures';
const FAILURES_TO_SET_ASIDE = 3;
const REASON_LENGTH = 160;

interface Streak {
  readonly edition: string;
  readonly count: number;
  readonly reason: string;
}

/** How many times in a row each game has failed. A new install starts afresh. */
export class Failures {
  private read?: Map<string, Streak>;

  constructor(private readonly kept: KeptValues) {}

  add(game: InstalledGame, stack: string): void {
    const reason = (stack.split('\n')[0] ?? '').replace(/\p{Cc}/gu, ' ').slice(0, REASON_LENGTH);
    const streak = { edition: game.edition, count: (this.streakOf(game)?.count ?? 0) + 1, reason };
    this.streaks.set(game.id, streak);
    this.kept.set(SCOPE, game.id, streak);
  }

  clear(id: string): void {
    if (this.streaks.delete(id)) this.kept.delete(SCOPE, id);
  }

  reasonToSetAside(game: InstalledGame): string | null {
    const streak = this.streakOf(game);
    if (!streak || streak.count < FAILURES_TO_SET_ASIDE) return null;
    return `Set aside after ${streak.count} failures in a row. The last: ${streak.reason}`;
  }

  private streakOf({ id, edition }: InstalledGame): Streak | undefined {
    const streak = this.streaks.get(id);
    return streak?.edition === edition ? streak : undefined;
  }

  private get streaks(): Map<string, Streak> {
    this.read ??= this.kept.all<Streak>(SCOPE);
    return this.read;
  }
}
