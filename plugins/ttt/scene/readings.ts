import { formatScore } from 'upright/sdk/rules';
import { movesOf } from '../rules/game.ts';
import { Ladder } from '../rules/ladder.ts';
import { RUNGS } from '../rules/rivals.ts';
import { LIVES, Run } from '../rules/run.ts';
import { Series } from '../rules/series.ts';
import type { Session } from '../rules/session.ts';
import type { Picture } from './pictures.ts';
import { text } from './text.ts';

export interface Lamp {
  readonly picture: Picture;
  readonly lit: boolean;
}

export interface Reading {
  readonly label: string;
  readonly value: string | readonly Lamp[];
}

const lamps = (picture: Picture, count: number, lit: number): Lamp[] =>
  Array.from({ length: count }, (_, index) => ({ picture, lit: index < lit }));

function ofSeries({ tally, begun, terms: { games } }: Series): Reading[] {
  const game = Number.isFinite(games) ? text('gauge-game-of', { game: begun, games }) : String(begun);
  return [
    { label: text('gauge-game'), value: game },
    { label: text('gauge-wins'), value: `${tally.x} - ${tally.o}` },
    { label: text('gauge-ties'), value: String(tally.ties) },
  ];
}

function progressOf(run: Run, { match: { round, game } }: Session): Reading {
  if (run instanceof Ladder) {
    return {
      label: text('gauge-ladder'),
      value: RUNGS.map((picture, rung) => ({ picture, lit: rung <= run.cleared })),
    };
  }
  return { label: text('gauge-moves-left'), value: String((round.limit ?? 0) - movesOf(game, 'x')) };
}

/** The three figures that matter in this contest. */
export function readingsOf(session: Session): Reading[] {
  const { contest } = session;
  if (contest instanceof Series) return ofSeries(contest);
  if (!(contest instanceof Run)) return [];
  return [
    progressOf(contest, session),
    { label: text('gauge-score'), value: formatScore(contest.score) },
    { label: text('gauge-lives'), value: lamps('heart', LIVES, contest.lives) },
  ];
}
