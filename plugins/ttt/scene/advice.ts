import type { ButtonHints } from 'upright/sdk';
import type { Player } from 'upright/sdk/rules';
import { isComputer } from '../rules/contest.ts';
import { other } from '../rules/cube.ts';
import { type Ending, movesOf } from '../rules/game.ts';
import { Ladder } from '../rules/ladder.ts';
import type { Match } from '../rules/match.ts';
import { PuzzleRun } from '../rules/puzzle-run.ts';
import { RIVALS } from '../rules/rivals.ts';
import { Run } from '../rules/run.ts';
import { isAddressed, nameOf } from '../rules/series.ts';
import type { Session } from '../rules/session.ts';
import { markedThreats } from '../rules/warnings.ts';
import { PALETTE } from './palette.ts';
import { colorOf } from './sides.ts';
import { text } from './text.ts';

export interface Advice {
  readonly title: string;
  readonly detail: string;
  readonly color: string;
}

/** One for each of the player's moves, in rotation. */
const TIPS = ['tip-straight', 'tip-faint-lines', 'tip-corners', 'tip-two-threats', 'tip-slopes'];

function consequence({ contest }: Session, { winner }: Ending): string {
  if (!(contest instanceof Run)) return text('four-in-a-row');
  if (winner !== 'x') return contest.lives > 0 ? text('costs-life') : text('costs-last-life');
  const points = contest.earned;
  return contest.complete ? text('earned-with-bonus', { points }) : text('earned', { points });
}

function consequenceOfTie({ contest }: Session): string {
  if (!(contest instanceof Run)) return text('tie-detail');
  return contest.lives > 0 ? text('tie-costs-life') : text('tie-costs-last-life');
}

function afterGame(session: Session, ending: Ending): Advice {
  const { match, contest } = session;
  const { seats, limit = 0, solution } = match.round;
  const detail = consequence(session, ending);
  if (solution)
    return { title: text('solution-shown'), detail: text('solution-moral', { moves: limit }), color: PALETTE.glass };
  if (ending.how === 'outOfMoves') return { title: text('not-solved'), detail, color: PALETTE.danger };
  if (ending.how !== 'line') return { title: text('tie'), detail: consequenceOfTie(session), color: PALETTE.white };
  const color = colorOf(match.round, ending.winner);
  if (contest instanceof Run && contest.complete) return { title: text('champion'), detail, color };
  if (limit && ending.winner === 'x') return { title: text('solved'), detail, color };
  const [winner, loser] = [seats[ending.winner], seats[other(ending.winner)]];
  const title = isAddressed(winner, loser) ? text('you-win') : text('side-wins', { name: nameOf(winner, loser) });
  return { title, detail, color };
}

function aboutThreats(match: Match): Advice | null {
  const warnings = markedThreats(match);
  const count = (wanted: string) =>
    new Set(warnings.filter(({ kind }) => kind === wanted).map(({ cell }) => cell)).size;
  if (!match.awaitsPerson || warnings.length === 0) return null;
  if (count('chance') > 0) return { title: text('chance'), detail: text('chance-detail'), color: PALETTE.chance };
  if (count('danger') > 1) return { title: text('trapped'), detail: text('trapped-detail'), color: PALETTE.danger };
  return { title: text('danger'), detail: text('danger-detail'), color: PALETTE.danger };
}

function duringGame({ match: { round, game }, contest }: Session): Advice {
  const color = PALETTE.glass;
  if (round.solution) return { title: text('solution'), detail: text('solution-detail'), color };
  if (round.limit) {
    return {
      title: text('puzzle', { moves: round.limit }),
      detail: text('puzzle-detail', { moves: round.limit }),
      color,
    };
  }
  const moves = isComputer(round.seats.x) ? 0 : movesOf(game, 'x');
  if (contest instanceof Ladder && contest.cleared > 0 && moves === 0 && isComputer(round.seats.o)) {
    const title = text('round', { round: contest.cleared + 1 });
    return { title, detail: text(RIVALS[round.seats.o].boast), color: colorOf(round, 'o') };
  }
  return { title: text('goal'), detail: text(TIPS[moves % TIPS.length] as string), color };
}

/** What the screen says now. */
export function adviceFor(session: Session): Advice {
  const { match } = session;
  return match.ending ? afterGame(session, match.ending) : (aboutThreats(match) ?? duringGame(session));
}

/** `player` is whose controls make the next move. */
export function hintsFor({ match, contest, mayLeave, mayProceed }: Session, player: Player): ButtonHints {
  if (mayLeave) return { a: contest.spent ? text('hint-play-on') : text('hint-new-game'), b: text('hint-finish') };
  if (mayProceed && !match.ending) return { a: text('hint-skip') };
  if (mayProceed)
    return { a: contest instanceof PuzzleRun && contest.owesSolution ? text('hint-solution') : text('hint-continue') };
  if (match.ending || match.round.solution) return {};
  return {
    player,
    stick: text('hint-move'),
    a: text('hint-mark'),
    b: text('hint-level-down'),
    c: text('hint-level-up'),
  };
}
