/** Names that should be in the rulebook. A missing one is only a warning, so that a skill or spell can be removed. */
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { SPECIAL_NAMES } from '../rules/combat/specials.ts';
import type { Problem } from '../base/problem.ts';
import type { Fault } from '../content/schema-faults.ts';
import { didYouMean } from '../text/suggest.ts';
import { type Rulebook, spellingsOf } from '../content/rulebook.ts';

function unknown(name: string, what: string, known: string[], path: Fault['path']): Fault[] {
  return known.includes(name)
    ? []
    : [{ path, message: `"${name}" is no ${what}.${didYouMean(name, known)}` }];
}

export function unknownLessons(lessons: Iterable<string>, known: string[]): Fault[] {
  return [...lessons].flatMap((name) => unknown(name, 'skill or spell', known, ['learns', name]));
}

/** The spells of an area's objects, and the special functions of its mobs. */
export function unknownMagic(areas: LoadedArea[], spells: Rulebook['spells']): Problem[] {
  const spellNames = spellingsOf(spells);
  return areas.flatMap(({ file, data, lineOf }) => {
    const ofObjects = Object.entries(data.objects).flatMap(([vnum, object]) =>
      (object.spells ?? []).flatMap((name) =>
        unknown(name.toLowerCase(), 'spell', spellNames, ['objects', vnum, 'spells']),
      ),
    );
    const ofMobs = Object.entries(data.mobs).flatMap(([vnum, { special }]) =>
      special ? unknown(special, 'special function', SPECIAL_NAMES, ['mobs', vnum, 'special']) : [],
    );
    return [...ofObjects, ...ofMobs].map(({ path, message }): Problem => ({
      severity: 'warning',
      file,
      line: lineOf(path),
      message,
    }));
  });
}
