/** What to say of a word that is no command. */
import { readSpeedwalk } from '../rules/movement/speedwalks.ts';
import { likelySlip } from '../text/suggest.ts';
import { PREFERRED_COMMANDS } from './abbreviations.ts';

/** By what to type, the words that other games have for it. */
const OTHER_WORDS = {
  kill: 'attack fight hit slay',
  get: 'grab pickup loot',
  remove: 'unequip unwear unwield',
  hold: 'light',
  examine: 'x inspect identify',
  score: 'stats status sheet',
  flee: 'escape retreat',
  quit: 'logout logoff bye rent',
  list: 'shop browse wares',
  tell: 'msg page',
  stop: 'cancel abort clear halt',
  go: 'move goto',
  rest: 'lie',
  practice: 'learn',
};

export function hintFor(word: string, commands: readonly string[]): string {
  const [ours] = Object.entries(OTHER_WORDS).find(([, theirs]) => theirs.split(' ').includes(word)) ?? [];
  if (ours) return `Try "${ours}".`;
  if (word === 'use')
    return 'Say how: "wear", "wield", "hold", "eat", "drink", "quaff", "recite", "zap" or "open".';
  // No English word has a letter three times running, or begins with the same one twice.
  if (/^(.)\1|(.)\2\2/.test(word) && readSpeedwalk(word)) return `To walk that way, type "run ${word}".`;
  const commonest = PREFERRED_COMMANDS.filter((name) => commands.includes(name));
  const meant = likelySlip(word, [...commonest, ...commands]);
  return meant ? `Did you mean "${meant}"?` : 'Type "commands" to see what you can do.';
}
