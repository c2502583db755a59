import type { Player } from '../../input/controls.ts';
import type { GameListing } from '../../protocol/games.ts';
import type { ReportedScore } from '../../protocol/scores.ts';
import type { Place } from '../../scores/places.ts';
import type { Link } from '../link/context.ts';

export interface Results {
  readonly game: GameListing;
  readonly players: number;
  readonly headline: string | undefined;
  readonly scores: readonly ReportedScore[];
}

/** All the scores of one player in one visit, which get one name. */
export interface Claim {
  readonly player: Player;
  readonly ids: readonly string[];
  /** The best place that one of them takes. */
  readonly place: Place;
}

export function scoresByPlayer({ scores }: Results): { player: Player; ids: string[] }[] {
  return [...new Set(scores.map(({ player }) => player))]
    .sort()
    .map((player) => ({ player, ids: scores.filter((score) => score.player === player).map(({ id }) => id) }));
}

/** The players who have a place on a table and no name yet. */
export async function openClaims({ call }: Link, results: Results): Promise<Claim[]> {
  const owners = scoresByPlayer(results);
  if (owners.length === 0) return [];
  const groups = owners.map(({ ids }) => ids);
  const places = await call.placesToName(results.game.id, groups).catch(() => []);
  return owners.flatMap((owner, index) => (places[index] ? [{ ...owner, place: places[index] }] : []));
}

/** Tells the service that no more names will come. */
export async function closeClaims({ call }: Link, results: Results): Promise<void> {
  await Promise.allSettled(scoresByPlayer(results).map(({ ids }) => call.nameScores(results.game.id, ids, '')));
}
