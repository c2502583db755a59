import * as v from 'valibot';
import type { ReportedScore } from '#core/protocol/scores.ts';
import { SCORE } from '#core/protocol/stage.ts';
import type { VisitCalls } from '#core/protocol/visits.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Plays } from '../money/plays.ts';
import type { Scores } from '../scores/scores.ts';
import type { Database } from '../storage/database.ts';

/** Stores a visit's scores and settles its payment in one write, so that nobody gets both a score and the credit back. */
export class VisitScores implements Feature {
  readonly calls: Handlers<Pick<VisitCalls, 'recordPlay'>> = {
    recordPlay: {
      roles: DISPLAY,
      args: [
        v.object({ id: ARG.id, game: ARG.id, ofEarlierGame: v.boolean() }),
        v.array(v.object({ ...SCORE.entries, id: ARG.id })),
      ],
      run: ({ id, game, ofEarlierGame }, scores) =>
        this.database.transaction(() => {
          this.scores.record(game, scores);
          if (!ofEarlierGame) this.settle(id, scores);
        }),
    },
  };

  constructor(
    private readonly scores: Scores,
    private readonly plays: Plays,
    private readonly database: Database,
  ) {}

  start(): void {
    // The page that would have asked for the names is gone.
    this.plays.events.on('pageReplaced', () => this.scores.skipAllNames());
  }

  private settle(id: string, scores: readonly ReportedScore[]): void {
    this.plays.settle(id, (player) => scores.some((score) => score.player === player));
  }
}
