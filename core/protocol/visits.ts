import type { ReportedScore } from './scores.ts';

export const ENDINGS = ['finished', 'quit', 'abandoned', 'failed'] as const;
export type Ending = (typeof ENDINGS)[number];

/** The visit that is going on, and what more of it costs now. Prices are in credits. */
export interface VisitState {
  readonly id: string;
  /** A payment buys minutes, and not a game. */
  readonly byTime: boolean;
  /** How long it may be played in all, pauses left out. Null when there is no limit. */
  readonly allowedSeconds: number | null;
  readonly playedSeconds: number;
  /** A continue, a next game or more time. Null once the game is no longer offered. */
  readonly more: { readonly price: number; readonly minutes: number } | null;
  /** Null when nobody can join. */
  readonly join: { readonly price: number; readonly player: number } | null;
}

export interface VisitTopics {
  visit: VisitState | null;
}

/** A play is a visit as the books know it. Each call that takes credits answers false when they do not cover it. */
export interface VisitCalls {
  /** A page names itself on each connection. The page that began a play keeps it, and any other has it refunded. */
  announcePage(pageId: string): void;
  /** Takes the price of a game. A game that is not offered is refused. */
  beginPlay(play: { id: string; game: string; players: number }): boolean;
  /** Takes the price once more, for a continue, a next game or more time. */
  extendPlay(playId: string, chargeId: string): boolean;
  /** Takes the price of one further player. */
  joinPlay(playId: string, chargeId: string): boolean;
  /** Starts or stops the play's clock. The page's own count fills in what a restarted service has missed. */
  timePlay(playId: string, clock: { running: boolean; playedSeconds: number }): void;
  /**
   * Stores scores before anybody is asked for a name, so that a power cut at name entry loses none. Their players
   * have then had what they last paid for, unless the scores are of the game before that payment.
   */
  recordPlay(play: { id: string; game: string; ofEarlierGame: boolean }, scores: readonly ReportedScore[]): void;
  /**
   * Answers with the credits refunded, which only a play that failed has. `seconds` is its length by the page's
   * clock, and counts only when the service has restarted since it began.
   */
  endPlay(playId: string, end: { ending: Ending; seconds: number }): number;
}
