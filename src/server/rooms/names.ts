import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

let matcher: RegExpMatcher | undefined;

export function isOffensive(name: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  // The matcher reads digits as letters, and "Player 455" means no harm.
  return matcher.hasMatch(name.replace(/\d{2,}\b/g, ''));
}
