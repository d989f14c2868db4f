import { distance } from 'fastest-levenshtein';

/** The known words that `word` is probably a misspelling of, likeliest first. */
export function nearMatches(word: string, known: Iterable<string>): string[] {
  const wanted = word.toLowerCase();
  const tolerance = Math.min(3, Math.ceil(wanted.length / 3));
  return [...known]
    .filter((candidate) => Math.abs(candidate.length - wanted.length) <= tolerance)
    .map((candidate) => ({ candidate, edits: distance(wanted, candidate.toLowerCase()) }))
    .filter(({ edits }) => edits <= tolerance)
    .sort((a, b) => a.edits - b.edits)
    .map(({ candidate }) => candidate);
}

/** A sentence to append to an error, or nothing when no word is near. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const [best] = nearMatches(word, known);
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
