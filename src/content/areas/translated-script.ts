/** What the Lua that an import wrote says about the mud programs that it was made from. */

/** Something that a program needs of the game. Whether a command, social or spell exists depends on the game's data. */
export interface Need {
  kind: 'feature' | 'command' | 'option' | 'social' | 'spell';
  name: string;
  line: number;
}

/** What one program needs of the game, for `check`. */
export interface ProgramNeeds {
  /** Such as "the greet program of mob 3011". */
  title: string;
  file: string;
  needs: Need[];
}

export const PREAMBLE = '-- Translated from mud programs. The comment above each says where it came from.';

export const LEFT_OUT = '-- Left out:';
const PROGRAM_START = new RegExp(
  String.raw`^(?:mud\.on_(?:mob|object|room)\s*\(|prog\.(?:on_delay|routine)\(|${LEFT_OUT})`,
  'gm',
);
const HEADING = /^-- (.*): (\w+) \(\S.*:\d+\)$/;
const SIGNS: [Need['kind'], RegExp][] = [
  ['feature', /^-- Needs (.+)\.$/],
  ['command', /^\s*\w+:(?:run\(|force\(.*?, )"([a-z]+)(?: |"\))/i],
  ['option', /^\s*\w+:.*"config [+-](\w+)/i],
  ['spell', /^\s*\w+:cast\("([^"]+)"/],
  ['social', /^mud\.on_\w+\(\d+, "social", \{ name = "([^"]+)"/],
];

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

/** The triggers that a script declares, which after an import are the programs that it was made from. */
export function countPrograms(script = ''): number {
  return script.match(PROGRAM_START)?.length ?? 0;
}
