import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** Terms that also occur inside real names: Anushka, Harshit, Dickson, Pornchai, Fukuda, Fagan. */
const IN_REAL_NAMES =
  /^(an+al|anus|ass|arse|boob|chink|cock|cum|dick|fag|fuk|negro|piss|porn|shit|tit|wank)$/;
/** The prefixes and suffixes with which such a term is an insult. */
const OFFENSIVE_AFFIXES =
  /^(big|bull|dip|dumb|fat|horse|jack|little|mr|my|smart|ur|your)?(bag|boy|e[dr]s?|e?s|face|g[eio]ts?|head|hole|hub|ies|ing?|lord|o|star|sucker|t?y|wipe)?$/;

let matcher: RegExpMatcher | undefined;

/** English only, and easy to evade. The host can allow, rename or remove anyone. */
export function isOffensive(name: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const text = name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    // The matcher reads digits as letters, and "Player 455" is harmless.
    .replace(/(?<!\b\p{L})\d{2,}\b|\d{3,}\b/gu, '')
    // Letters spelled out with gaps are read together.
    .replace(/(?<=(?:^|\P{L})\p{L})[\s._-]+(?=\p{L}(?:$|\P{L}))/gu, '');
  return matcher.getAllMatches(text).some(({ startIndex, endIndex }) => {
    if (!IN_REAL_NAMES.test(text.slice(startIndex, endIndex + 1).toLowerCase())) return true;
    const startsWord = /^\p{Lu}\p{Ll}/u.test(text.slice(startIndex));
    const before = startsWord ? '' : (/\p{L}*$/u.exec(text.slice(0, startIndex))?.[0] ?? '');
    const after = /^(\p{Ll}+|\p{Lu}+(?!\p{Ll}))?/u.exec(text.slice(endIndex + 1))?.[0] ?? '';
    return OFFENSIVE_AFFIXES.test((before + after).toLowerCase());
  });
}
