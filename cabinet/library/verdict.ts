import type { GameListing } from '#core/protocol/games.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';

/** As much of a manifest as a list of games needs. */
export type GameSummary = Pick<Manifest, 'id' | 'title' | 'version' | 'pitch' | 'players' | 'art' | 'demo'> &
  Pick<GameListing, 'hasScores'>;

export function summaryOf({ id, title, version, pitch, players, art, demo, scores }: Manifest): GameSummary {
  return { id, title, version, pitch, players, art, demo, hasScores: scores !== undefined };
}

export interface Stamps {
  readonly quick: string;
  readonly full: string;
}

/** What came of examining one entry of the plugins folder. It holds for as long as the stamps do. */
export type Verdict = Acceptance | Rejection;

interface Acceptance {
  readonly source: Stamps;
  readonly summary: GameSummary;
  readonly copy: Stamps & { readonly name: string };
}

interface Rejection {
  readonly source: Stamps;
  readonly error: string;
  /** Marks trouble that is no fault of the game, such as a full disk. The next start tries again. */
  readonly passing: boolean;
}
