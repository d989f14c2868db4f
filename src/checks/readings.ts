/** Reads each script of a game in its setting: where it runs, and what the scripts that run beside it define. */
import { packageFile } from '../base/package-files.ts';
import type { Rulebook } from '../content/rulebook.ts';
import type { Directory } from '../lint/api.ts';
import { Reading, type Setting } from '../lint/reading.ts';
import { merged, type Vocabulary, vocabularyOf } from '../lint/vocabulary.ts';
import { scriptsIn } from '../lua-files/files.ts';
import { describeApi } from '../script/reference/api.ts';
import { FolderSource } from '../vm/index.ts';
import { type Home, homesOf } from './homes.ts';
import type { GameScript } from './scripts.ts';

export interface ReadScript extends GameScript {
  homes: Home[];
  setting: Setting;
  /** Nothing if it does not parse. */
  reading: Reading | undefined;
}

/** The library is laid out so regularly that this finds its names, in a tenth of the time that parsing takes. */
function libraryVocabulary(): Vocabulary {
  const library = packageFile('lua/lib');
  const source = new FolderSource(library, library);
  const texts = scriptsIn(source, '').map((path) => new TextDecoder().decode(source.read(path)?.content));
  const all = (pattern: RegExp) =>
    texts.flatMap((text) => Array.from(text.matchAll(pattern), ([, one, other]) => one ?? other ?? ''));
  const functions = all(/function [\w.]+[.:](\w+)|(\w+) = function/g);
  return { defined: all(/^function (\w+) ?\(|^(\w+) = /gm), members: [], functions, read: [], strings: [] };
}

/** The functions that spells and skills call by name. */
export function abilityCalls({ spells, skills }: Rulebook) {
  return Object.entries({ spells, skills }).flatMap(([book, abilities]) =>
    [...abilities].flatMap(([name, { effects }]) =>
      effects.flatMap((effect, index) =>
        effect.do === 'lua' ? { book, name, index, call: effect.call } : [],
      ),
    ),
  );
}

const stateOf = ({ kind, area }: Home) => area ?? kind;

export function readInSetting(scripts: GameScript[], directory: Directory, rulebook: Rulebook): ReadScript[] {
  const api = describeApi();
  const homes = homesOf(scripts);
  const shared = { ...libraryVocabulary(), strings: abilityCalls(rulebook).map(({ call }) => call) };
  const others = scripts.flatMap((script) => {
    const states = homes.get(script)?.map(stateOf) ?? [];
    return script.tree ? { role: script.role, states, words: vocabularyOf(script.tree) } : [];
  });
  // What a script that does not parse defines is not known.
  const isWhole = (states: string[]) =>
    scripts.every(
      (script) => script.tree || !homes.get(script)?.some((home) => states.includes(stateOf(home))),
    );

  const known = new Map<string, Vocabulary>();
  /** A script with no known home may run anywhere. */
  function neighboursIn(states: string[]): Vocabulary {
    const key = states.join('/');
    const isNear = (other: (typeof others)[number]) =>
      states.length === 0 ||
      (other.states.length === 0
        ? other.role !== 'test'
        : other.states.some((state) => states.includes(state)));
    const words = known.get(key) ?? merged([shared, ...others.filter(isNear).map(({ words }) => words)]);
    known.set(key, words);
    return words;
  }

  return scripts.map((script) => {
    const own = homes.get(script) ?? [];
    const states = [...new Set(own.map(stateOf))];
    const setting: Setting = {
      api,
      directory,
      states: [...new Set(own.map(({ kind }) => kind))],
      isTask: script.role === 'task',
      isPartial: script.area?.data.partial,
      neighbours: script.tree && !isWhole(states) ? undefined : neighboursIn(states),
    };
    return { ...script, homes: own, setting, reading: script.tree && new Reading(script.tree, setting) };
  });
}
