import type * as Obscenity from 'obscenity';
import { requirePackage } from '../kernel/paths.ts';

/** Three-letter spellings and slogans that turn up in score tables and that the library's list lacks. */
const ARCADE_FAVOURITES = /^(fuk|fuc|fuq|fux|fck|nig|ngr|dik|dic|cok|coq|kok|jiz|cnt|vag|1488)$|kkk|hitler|^nazis?$/i;

/**
 * Words that are part of real names, as in ANALISA, CUMMINGS or YAMASHITA. They count only as words of their own,
 * and so do near spellings of the others, as in LIEBICH.
 */
const INSIDE_NAMES = new Set(
  `abo abeed anal anus arse ass bastard boob chink cock cuck cum dick dyke fag felch fisting fuck hooker kike negro orgy
  penis piss porn prick rape scat semen sex shit tit turd wank`.split(/\s+/),
);
/** What people put before and after such a word to make an insult of it. */
const BEFORE = /^(big|fat|dumb|jack|bull|dip|horse|eat|suck|lick|kiss|my|your?|ur|i|u|mr|mother|mutha)*$/;
const AFTER =
  /^(e?[sz]|[gt]?y|t?ies|[gt]?ers?|[gt]?ing?|ed|g?ots?|suckers?|hole|head|face|wipe|hat|bag|shot|lick|suck|off|you|me|u)*$/;
/** These are in no name, though their words are. */
const ALWAYS_RUDE = /fuck|phuck|nigg(a|er)|(dumb|jack|fat|smart|kick)ass|^assman$|^porno|^shite$/;

/** Common Vietnamese and Chinese names that the library takes for near spellings. */
const REAL_NAMES = /\b(bich|phuc|fu)\b(?! c?k\b| c k)/g;

let matcher: Obscenity.RegExpMatcher | undefined;

function holdsRudeWord(name: string): boolean {
  const { RegExpMatcher, englishDataset, englishRecommendedTransformers }: typeof Obscenity =
    requirePackage('obscenity');
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return matcher.getAllMatches(name).some((match) => {
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    const found = name.slice(match.startIndex, match.endIndex + 1);
    const isDisguised = /[^a-z]|(.)\1\1/.test(found);
    if (!INSIDE_NAMES.has(word) && (isDisguised || found.includes(word))) return true;
    // The library reads a doubled letter as one, which makes ANAL of ANNA L.
    if (word === 'anal' && !isDisguised && !found.includes(word)) return false;
    // Its patterns may take in a letter on either side of the word.
    const start = match.startIndex + Math.max(0, found.indexOf(word));
    const end = found.includes(word) ? start + word.length : match.endIndex + 1;
    const [before] = /\p{L}*$/u.exec(name.slice(0, start)) ?? [''];
    const [after] = /^\p{L}*/u.exec(name.slice(end)) ?? [''];
    return BEFORE.test(before) && AFTER.test(after);
  });
}

export function isOffensive(typed: string): boolean {
  const name = typed.toLowerCase().replace(REAL_NAMES, '');
  const joined = name.replace(/[^\p{L}\p{N}]/gu, '');
  return ALWAYS_RUDE.test(joined) || ARCADE_FAVOURITES.test(joined) || holdsRudeWord(name) || holdsRudeWord(joined);
}
