import { isDeepStrictEqual } from 'node:util';
import type { Standing } from '#core/protocol/games.ts';
import { defaultOf } from '#core/settings/field.ts';
import { type GameTerms, TERMS_FORM } from '#core/settings/game-settings.ts';
import type { Settings } from '../settings/settings.ts';
import type { Failures } from './failures.ts';
import { PREVIEW } from './preview-build.ts';
import type { FoundGame } from './source.ts';

const DEFAULT: Standing = { ...(defaultOf(TERMS_FORM) as GameTerms), plays: 0, setAside: null };

export const isDefaultStanding = (standing: Standing): boolean => isDeepStrictEqual(standing, DEFAULT);

/** Reads a standing as the index stores it. */
export const standingFrom = (json: string | null | undefined): Standing => (json ? JSON.parse(json) : DEFAULT);

/** The games that these dotted keys are settings of. */
export const gamesIn = (keys: readonly string[]): string[] =>
  keys.flatMap((key) => /^games\.([^.]+)\./.exec(key)?.[1] ?? []);

/** What this cabinet adds to the facts of a game: its terms, its plays, and whether it is set aside. */
export class Standings {
  /** Unknown to a command that runs while the cabinet is off, which leaves the counts in the index as they are. */
  plays?: ReadonlyMap<string, number>;

  constructor(
    private readonly settings: Settings,
    private readonly failures: Failures,
  ) {}

  termsOf(id: string): GameTerms {
    return this.settings.read(['games', id], TERMS_FORM) as GameTerms;
  }

  of(source: string, { summary: { id }, edition }: FoundGame, stored: () => Standing): Standing {
    return {
      ...this.termsOf(id),
      plays: this.plays ? (this.plays.get(id) ?? 0) : stored().plays,
      setAside: source === PREVIEW ? null : this.failures.reasonToSetAside({ id, edition }),
    };
  }

  /** The games whose standing may not be the default. */
  ids(): string[] {
    return [...gamesIn(this.settings.storedKeys()), ...this.failures.ids(), ...(this.plays?.keys() ?? [])];
  }
}
