import keptValues from './001-kept-values.ts';
import scores from './002-scores.ts';
import pictures from './003-pictures.ts';
import money from './004-money.ts';
import revision from './005-revision.ts';
import scoreChecksums from './006-score-checksums.ts';

/** A database's format version is the number of these that it has run. A released one never changes. */
export const MIGRATIONS: readonly string[] = [keptValues, scores, pictures, money, revision, scoreChecksums];
