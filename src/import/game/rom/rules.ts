/** ROM keeps its classes, races and skills in tables in its C source. */
import { clamp } from '../../../base/clamp.ts';
import { ATTRIBUTES, DAMAGE_KINDS } from '../../../content/vocabulary.ts';
import { affectsNamed } from '../influences.ts';
import type { MoveReport, Topic } from '../report.ts';
import type { OldTree } from '../tree.ts';
import { type Cell, readTable } from './c-tables.ts';
import {
  abilityName,
  among,
  type ClassDraft,
  lagOf,
  type OldAbility,
  type OldRulebook,
  type RaceDraft,
} from '../rulebook/drafts.ts';
import { classFrom } from '../rulebook/descriptions.ts';
import { ROM_RECIPES } from './recipes.ts';

const NO_SOURCE: Topic = {
  title: 'ROM keeps its classes, races and skills in its C source, and these tables were not found in src/',
  advice:
    "Moonkeep's own stand in, and players keep their percentages. Put const.c in src/, and import again.",
};
const ODD_ROW: Topic = {
  title: "Rows of the C tables whose columns are not stock ROM's, which were passed over",
  advice: 'Write each in the files of data/.',
};
const RECIPES = new Map(Object.entries(ROM_RECIPES));
/** For a tree without its source. */
const STOCK_CLASSES = ['mage', 'cleric', 'thief', 'warrior'];
const STOCK_LEVEL_COSTS = {
  elf: [100, 125, 100, 120],
  dwarf: [150, 100, 125, 100],
  giant: [200, 150, 150, 105],
};
const HERO = 51;
const ORDINARY_ATTRIBUTE = 13;
const SYNONYMS = new Map(
  Object.entries({
    bash: 'blunt',
    lightning: 'electricity',
    negative: 'drain',
  }),
);

const word = (cell: Cell | undefined) => (typeof cell === 'string' ? cell : '');
const isNumber = (cell: Cell | undefined) => /^-?\d{1,9}$/.test(word(cell));
const numberAt = (cell: Cell | undefined, index: number) =>
  Array.isArray(cell) && isNumber(cell[index]) ? Number(cell[index]) : undefined;

/** From `RES_FIRE|RES_BASH`. */
function flagsOf(cell: Cell | undefined): string[] {
  const flags = word(cell)
    .toLowerCase()
    .split('|')
    .map((flag) => flag.replace(/^[a-z]+_/, ''));
  return flags.map((flag) => SYNONYMS.get(flag) ?? flag);
}

function readAbility(
  row: Cell[],
  name: string,
  markup: (cell: Cell | undefined) => string | undefined,
): OldAbility {
  const [, , , code, , position, , , mana, beats, noun, ends] = row;
  const isSpell = word(code) !== 'spell_null';
  return {
    isSpell,
    recipe: RECIPES.get(isSpell ? word(code) : name),
    costs: {
      mana: Math.max(0, Number(mana)),
      lag: lagOf(Number(beats)),
      peaceful: word(position) === 'POS_STANDING',
    },
    noun: markup(noun),
    ends: markup(ends),
  };
}

function readClass(row: Cell[], column: number, skills: Map<string, Cell[]>): ClassDraft {
  const [, , prime, , , adept, thac0, thac32, leastHit, mostHit, usesMana] = row;
  const lessons = [...skills].flatMap(([name, [, levels]]) => {
    const level = numberAt(levels, column) ?? Infinity;
    return level <= HERO ? [[name, Math.max(1, level)] as const] : [];
  });
  return {
    ...classFrom(among(ATTRIBUTES, flagsOf(prime))[0], Number(leastHit), Number(mostHit)),
    mana_per_level: ['TRUE', 'true', '1'].includes(word(usesMana)) ? 5 : 2,
    thac0: [Number(thac0), Number(thac32)],
    learns: Object.fromEntries(lessons),
    training: { novice: 0, adept: clamp(Number(adept), 0, 100), casting: 0, first_mana: 50 },
  };
}

function readRace([, , , , , stats, , size]: Cell[], nature: Cell[] = []): RaceDraft {
  const [, , , affects, , immune, resistant, susceptible] = nature.map(flagsOf);
  const changes = ATTRIBUTES.map(
    (stat, index) => [stat, (numberAt(stats, index) ?? ORDINARY_ATTRIBUTE) - ORDINARY_ATTRIBUTE] as const,
  );
  return {
    description: '',
    modifiers: Object.fromEntries(changes.filter(([, by]) => by)),
    affects: affectsNamed(affects ?? []),
    immune: among(DAMAGE_KINDS, immune ?? []),
    resistant: among(DAMAGE_KINDS, resistant ?? []),
    susceptible: among(DAMAGE_KINDS, susceptible ?? []),
    large: /^SIZE_(LARGE|HUGE|GIANT)$/.test(word(size)) || undefined,
  };
}

export function readRomRules(tree: OldTree, report: MoveReport): OldRulebook {
  const paths = tree.filesUnder(tree.find('src')).filter((path) => /\.(c|cc|cpp)$/i.test(path));
  const sources = paths.map((path) => ({ path, text: report.attempt(path, () => tree.read(path)) ?? '' }));

  /** By name. A row that does not `fit` keeps its place, since a class is known by that. */
  function table(title: string, fits: (row: Cell[]) => boolean): Map<string, { row: Cell[]; place: number }> {
    const [rows] = sources
      .map(({ path, text }) => report.attempt(path, () => readTable(text, title)))
      .filter(Boolean);
    if (!rows) report.note(NO_SOURCE, title);
    const named = (rows ?? []).map(
      (row, place) => [abilityName(tree.decode(word(row[0]))), { row, place }] as const,
    );
    return new Map(
      named.filter(([name, { row }]) => {
        if (['', '0', 'null', 'null race', 'reserved'].includes(name)) return false;
        if (!fits(row)) report.note(ODD_ROW, `${title}: ${name}`);
        return fits(row);
      }),
    );
  }

  const markup = (cell: Cell | undefined) => tree.markup(word(cell), 'brace').trim() || undefined;
  const skillRows = table(
    'skill_table',
    (row) => Array.isArray(row[1]) && word(row[5]).startsWith('POS_') && isNumber(row[8]) && isNumber(row[9]),
  );
  const skills = new Map([...skillRows].map(([name, { row }]) => [name, row]));
  const classes = table(
    'class_table',
    (row) => word(row[2]).startsWith('STAT_') && [5, 6, 7, 8, 9].every((column) => isNumber(row[column])),
  );
  const races = table('pc_race_table', (row) => numberAt(row[5], 0) !== undefined);
  const natures = table('race_table', () => true);
  return {
    abilities: new Map([...skills].map(([name, row]) => [name, readAbility(row, name, markup)])),
    classes: new Map([...classes].map(([name, { row, place }]) => [name, readClass(row, place, skills)])),
    races: new Map([...races].map(([name, { row }]) => [name, readRace(row, natures.get(name)?.row)])),
    // They are in an area file, and come with it.
    socials: new Map(),
    numbering: {
      classes: new Map([
        ...STOCK_CLASSES.entries(),
        ...[...classes].map(([name, { place }]) => [place, name] as const),
      ]),
      races: new Map(),
      levelCosts: new Map([
        ...Object.entries(STOCK_LEVEL_COSTS),
        ...[...races].map(([name, { row }]): [string, number[]] => [name, [row[3]].flat().map(Number)]),
      ]),
    },
  };
}
