import { par } from '../rules/board.ts';
import type { Game } from '../rules/game.ts';
import { winner } from '../rules/series.ts';
import type { Session } from '../rules/session.ts';
import { text } from './text.ts';

function instruction({ board, picked }: Game, name: string): string {
  if (board.type === 'hiddenWords')
    return picked.length === 0 ? text('prompt-pick-letters', { name }) : text('prompt-finish-word', { name });
  if (picked.length === 0) return text('prompt-turn-card', { name });
  if (board.type === 'equations') return text('prompt-find-answer', { name });
  return board.type === 'wordPairs' ? text('prompt-find-partner', { name }) : text('prompt-find-match', { name });
}

/** The line under the board. */
export function prompt({ game, seats, computerToPlay }: Session): string {
  const name = seats[game.seat]?.name ?? '';
  if (game.phase === 'over') return text('prompt-all-found');
  if (game.phase === 'late') return text('prompt-late');
  if (game.phase === 'missed')
    return game.board.type === 'hiddenWords' ? text('prompt-no-word') : text('prompt-no-match');
  return computerToPlay ? text('prompt-computer', { name }) : instruction(game, name);
}

export const MOST_STARS = 3;
/** Alone, a board cleared within this many times par earns two stars. */
const NEAR_PAR = 1.5;

export interface Verdict {
  readonly title: string;
  readonly detail: string;
  readonly stars: number;
  /** The computer has beaten a person. */
  readonly lost: boolean;
}

/** The result of a game that is over. */
export function verdict({ game, seats }: Session): Verdict {
  if (game.rules.seats === 1) {
    const [turns, target] = [game.turns, par(game.board)];
    return {
      title: turns < target ? text('under-par') : turns === target ? text('on-par') : text('cleared'),
      detail: text('turns-and-par', { turns, par: target }),
      stars: turns <= target ? MOST_STARS : turns <= target * NEAR_PAR ? 2 : 1,
      lost: false,
    };
  }
  const seat = winner(game);
  const detail = text('points', { higher: Math.max(...game.scores), lower: Math.min(...game.scores) });
  if (seat === null) return { title: text('tie'), detail, stars: 2, lost: false };
  const lost = Boolean(seats[seat]?.skill) && seats.some(({ skill }) => !skill);
  return { title: text('wins', { name: seats[seat]?.name ?? '' }), detail, stars: lost ? 1 : MOST_STARS, lost };
}

/** What a visit ends with: the result of its one game, or else of the series. */
export function headline(session: Session): string {
  const { series, seats } = session;
  const [first, second] = series.wins;
  const [wins, losses] = [Math.max(first, second), Math.min(first, second)];
  if (series.number === 1) return verdict(session).title;
  if (seats.length === 1) return text('headline-boards', { boards: wins });
  if (wins === losses) return text('headline-series-level', { wins });
  return text('headline-series-won', { name: seats[first > second ? 0 : 1]?.name ?? '', wins, losses });
}
