import type * as Obscenity from 'obscenity';
import { requirePackage } from '../kernel/paths.ts';

/** Three-letter spellings and slogans that turn up in score tables and that the library's list lacks. */
const ARCADE_FAVOURITES = /^(fuk|fuc|fuq|fux|fck|nig|ngr|dik|dic|cok|coq|kok|jiz|cnt|vag|1488)$|kkk|hitler|^nazis?$/i;

let matcher: Obscenity.RegExpMatcher | undefined;

export function isOffensive(name: string): boolean {
  const { RegExpMatcher, englishDataset, englishRecommendedTransformers }: typeof Obscenity =
    requirePackage('obscenity');
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const joined = name.replace(/[^\p{L}\p{N}]/gu, '');
  return matcher.hasMatch(name) || matcher.hasMatch(joined) || ARCADE_FAVOURITES.test(joined);
}
