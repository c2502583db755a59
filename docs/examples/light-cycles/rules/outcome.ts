// What the player and the cabinet are told about a match.
import { type Message, message, type Player, type Score } from 'upright/sdk/rules';
import { type Match, standing, winnerOf } from './match.ts';

export const playerAt = (seat: number): Player => (seat === 0 ? 1 : 2);
export const nameAt = ({ tallies }: Match, seat: number): Message =>
  tallies[seat]?.computer ? message('computer') : message('player', { player: playerAt(seat) });

const isDuel = ({ tallies }: Match): boolean => tallies.every(({ computer }) => !computer);

export function scoresOf(match: Match): Score[] {
  const table = isDuel(match) ? 'duel' : 'solo';
  return standing(match).flatMap(({ computer, score, wins }, seat) =>
    computer || score === 0 ? [] : [{ player: playerAt(seat), table, score, columns: { wins } }],
  );
}

export function roundVerdict(match: Match): Message {
  const winner = winnerOf(match.round);
  return winner === undefined ? message('both-crashed') : message('wins', { name: nameAt(match, winner) });
}

export function matchVerdict(match: Match): Message {
  if (!isDuel(match)) return message('out-in-round', { round: match.roundNumber });
  const survivor = standing(match).findIndex(({ lives }) => lives > 0);
  return survivor === -1 ? message('draw') : message('wins', { name: nameAt(match, survivor) });
}
