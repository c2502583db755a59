import type { Feature } from '../kernel/feature.ts';
import type { Lineup } from '../library/lineup.ts';
import type { Plays } from '../money/plays.ts';

/** Passes the books' count of each game's plays to the library, which sorts by it. */
export class PlayCounts implements Feature {
  constructor(
    private readonly plays: Plays,
    private readonly lineup: Lineup,
  ) {}

  start(): void {
    const pass = () => this.lineup.setPlayCounts(this.plays.counts());
    this.plays.events.on('ended', pass);
    pass();
  }
}
