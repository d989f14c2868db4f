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

const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

function isSlipOf(typed: string, word: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  const [wrong, right] = [typed.charAt(at), word.charAt(at)];
  if (word === typed.slice(0, at) + typed.charAt(at + 1) + wrong + typed.slice(at + 2)) return true;
  if (at === 0 && typed.length < 6) return false;
  const edits = distance(typed, word);
  // Among short words, one letter changed is usually just another word.
  if (typed.length < 5 && typed.length === word.length)
    return edits === 1 && KEY_ROWS.some((row) => row.includes(wrong + right) || row.includes(right + wrong));
  return edits <= (typed.length < 8 ? 1 : 2);
}

/** Stricter than `nearMatches`, for a word that may as well be one that the game lacks: "map" is no slip for "zap". */
export function likelySlip(word: string, known: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  if (typed.length < 3) return undefined;
  return [...known]
    .filter(
      (other) => other.length > 2 && Math.abs(other.length - typed.length) <= 2 && isSlipOf(typed, other),
    )
    .sort((a, b) => distance(typed, a) - distance(typed, b))[0];
}
