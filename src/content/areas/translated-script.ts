/** What translated programs need of the game, read back from the Lua that an import wrote. */
import { comment } from '../../import/programs/lua-text.ts';
import type { Need, ProgramNeeds } from '../../import/programs/translation.ts';

export const PREAMBLE = '-- Translated from mud programs. The comment above each says where it came from.';

const HEADING = /^-- (.*): (\w+) \(\S.*:\d+\)$/;
const SIGNS: [Need['kind'], RegExp][] = [
  ['feature', /^-- Needs (.+)\.$/],
  ['command', /^\s*\w+:(?:run\(|force\(.*?, )"([a-z]+)(?: |"\))/i],
  ['option', /^\s*\w+:.*"config [+-](\w+)/i],
  ['spell', /^\s*\w+:cast\("([^"]+)"/],
  ['social', /^mud\.on_\w+\(\d+, "social", \{ name = "([^"]+)"/],
];

/** A lacking feature leaves no call behind, so a comment says it. A builder who mends the program removes that. */
export function lackComments(needs: readonly Need[]): string[] {
  const features = new Set(needs.filter(({ kind }) => kind === 'feature').map(({ name }) => name));
  return Array.from(features, (name) => comment(`Needs ${name}.`));
}

/** Nothing for a script that was written by hand. */
export function importedNeeds(script: string, file: string): ProgramNeeds[] {
  if (!script.includes(PREAMBLE)) return [];
  const programs: ProgramNeeds[] = [];
  for (const [index, text] of script.split('\n').entries()) {
    const [, owner, trigger] = HEADING.exec(text) ?? [];
    if (trigger) programs.push({ title: `the ${trigger} program of ${owner}`, file, needs: [] });
    for (const [kind, sign] of SIGNS) {
      const name = sign.exec(text)?.[1];
      if (name)
        programs
          .at(-1)
          ?.needs.push({ kind, name: kind === 'feature' ? name : name.toLowerCase(), line: index + 1 });
    }
  }
  return programs;
}
