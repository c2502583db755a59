import { fitsSaveQuota } from '../../protocol/games.ts';
import type { ReportedScore } from '../../protocol/scores.ts';
import { checkScores } from '../../protocol/stage.ts';
import type { Score } from '../../sdk/rules/score.ts';
import { isValues, type Values } from '../../settings/field.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { GameChoice } from './game-choice.ts';

const SCORES_PER_VISIT = 2000;

/** Checks the scores and saves that a game reports, and passes them to the service. A method throws on what a game must not send. */
export class VisitRecords {
  readonly recorded: ReportedScore[] = [];
  /** The game has been paid for more than once. */
  continued = false;
  /** Nothing has been pressed since a continue, so what the game records is of the game before it. */
  private betweenGames = false;
  private standing: readonly Score[] = [];
  private unsaved: Values | null = null;
  private writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly playId: string,
    private readonly choice: GameChoice,
    private readonly link: ServiceLink,
    private readonly onLoss: () => void,
  ) {}

  /** Resolves when all that was committed or saved is stored. */
  get stored(): Promise<unknown> {
    return this.writes;
  }

  paidAgain(): void {
    this.continued = true;
    this.betweenGames = true;
  }

  playedOn(): void {
    this.betweenGames = false;
  }

  setStanding(scores: readonly Score[]): void {
    checkScores(scores, this.choice.setup.manifest, this.choice.players.peek());
    if (this.recorded.length + scores.length > SCORES_PER_VISIT)
      throw new Error(`A visit can record ${SCORES_PER_VISIT} scores at most.`);
    this.standing = scores;
  }

  /** Stores the standing scores. Resolves when all that was reported is stored. */
  commit(): Promise<unknown> {
    const scores = this.standing.map((score) => ({ ...score, id: crypto.randomUUID() }));
    this.standing = [];
    this.recorded.push(...scores);
    const play = { id: this.playId, game: this.choice.listing.id, ofEarlierGame: this.betweenGames };
    this.betweenGames = false;
    if (scores.length > 0) this.write(() => this.link.call.recordPlay(play, scores));
    return this.writes;
  }

  /** However often a game saves, only the newest state waits for the disk. */
  save(json: string): void {
    const saves = JSON.parse(json);
    if (!isValues(saves) || !fitsSaveQuota(saves)) throw new Error('The game tried to store more than its quota.');
    const waiting = this.unsaved !== null;
    this.unsaved = saves;
    if (waiting) return;
    this.write(() => {
      const newest = this.unsaved ?? saves;
      this.unsaved = null;
      return this.link.call.storeSaves(this.choice.listing.id, newest);
    });
  }

  private write(call: () => Promise<void>): void {
    this.writes = this.writes.then(call).catch(this.onLoss);
  }
}
