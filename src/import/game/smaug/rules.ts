/** SMAUG keeps its rules in system/, classes/ and races/. */
import type { SocialData } from '../../../content/areas/schema.ts';
import { ATTRIBUTES, DAMAGE_KINDS, LEVEL } from '../../../content/vocabulary.ts';
import { clamp } from '../../../base/clamp.ts';
import { LineError } from '../../../base/text-file.ts';
import { names, namesOfBits } from '../../are/tables.ts';
import { SMAUG_TABLES } from '../../smaug/tables.ts';
import { affectsNamed } from '../influences.ts';
import { type Block, readBlocks, requireWhole, type TextKeys, textKeys } from '../keyed-file.ts';
import type { MoveReport, Topic } from '../report.ts';
import type { OldTree } from '../tree.ts';
import {
  abilityName,
  among,
  type ClassDraft,
  lagOf,
  type OldAbility,
  type OldRulebook,
  type RaceDraft,
  type Recipe,
} from '../rulebook/drafts.ts';
import { classFrom } from '../rulebook/descriptions.ts';
import { SMAUG_RECIPES } from './recipes.ts';
import { convertDataSpell } from './spells.ts';

const ABSENT: Topic = {
  title: 'Files of rules that the old game lacks',
  advice: "Moonkeep's own stand in for what they held. Put each in its place, and import again.",
};
const SKILL_TEXTS =
  textKeys(`name dammsg wearoff dice components teachers hitchar hitvict hitroom hitdest misschar
  missvict missroom diechar dievict dieroom immchar immvict immroom`);
const SOCIAL_KEYS = {
  alone: 'charnoarg',
  alone_room: 'othersnoarg',
  target: 'charfound',
  target_victim: 'victfound',
  target_room: 'othersfound',
  self: 'charauto',
  self_room: 'othersauto',
};
const LANGUAGES =
  names(`common elvish dwarven pixie ogre orcish trollese rodent insectoid mammal reptile dragon
  spiritual magical goblin god ancient halfling clan gith gnomish`);
const RECIPES = new Map(Object.entries(SMAUG_RECIPES));
/** The least position that a fighter does not reach, in the old numbering and in the later one. */
const STANDING = { old: 8, later: 112 };
const VAMPIRE = 5;
const PRIMES = [undefined, 'str', 'dex', 'int', 'wis', 'con'] as const;

class SmaugReader {
  constructor(
    private readonly tree: OldTree,
    private readonly report: MoveReport,
  ) {}

  read(): OldRulebook {
    const abilities = this.abilities();
    const numbers = new Map<string, number>();
    const classes = this.listed('classes', 'class.lst', (block, name) => {
      numbers.set(name, block.number('class') ?? numbers.size);
      return this.calling(block, abilities);
    });
    const numbering = {
      classes: new Map(SMAUG_TABLES.classes.entries()),
      races: new Map(SMAUG_TABLES.races.entries()),
      levelCosts: new Map(),
    };
    for (const [name, number] of numbers) numbering.classes.set(number, name);
    const races = this.listed('races', 'race.lst', (block, name) => {
      numbering.races.set(block.number('race') ?? -1, name);
      return this.race(block, numbers, abilities);
    });
    return { abilities, classes, races, socials: this.socials(), numbering };
  }

  private text(block: Block, key: string): string | undefined {
    const text = this.tree
      .markup(block.text(key) ?? '', 'smaug')
      .replace(/\s*\n\s*/g, ' ')
      .trim();
    return text || undefined;
  }

  private find(...path: string[]): string | undefined {
    const found = this.tree.find(...path);
    if (!found) this.report.note(ABSENT, path.join('/'));
    return found;
  }

  /** Each entry fails alone. */
  private entries<Entry>(
    file: string,
    texts: TextKeys,
    convert: (block: Block, all: Block[]) => Entry,
  ): Map<string, Entry> {
    const { tree, report } = this;
    const path = this.find('system', file);
    const entries = new Map<string, Entry>();
    if (!path) return entries;
    const blocks = report.attempt(path, () => readBlocks(tree.read(path), texts)) ?? [];
    if (blocks.length > 0) report.attempt(path, () => requireWhole(blocks));
    for (const block of blocks) {
      report.attempt(path, () => {
        const name = tree.name(block.phrase('name'));
        if (name && block.ended && !entries.has(name)) entries.set(name, convert(block, blocks));
      });
    }
    return entries;
  }

  private listed<Entry>(
    folder: string,
    list: string,
    convert: (block: Block, name: string) => Entry,
  ): Map<string, Entry> {
    const { tree, report } = this;
    const entries = new Map<string, Entry>();
    const listPath = this.find(folder, list);
    const files = listPath && report.attempt(listPath, () => tree.namesListedIn(listPath));
    for (const path of (files || []).flatMap((file) => this.find(folder, file) ?? [])) {
      report.attempt(path, () => {
        const [block] = readBlocks(tree.read(path), textKeys('name wherename', 'title'));
        const name = tree.name(block?.phrase('name'));
        if (!block?.ended || !name) throw new LineError(1, 'it should have a Name, and finish with End');
        entries.set(name, convert(block, name));
      });
    }
    return entries;
  }

  private socials(): Map<string, SocialData> {
    return this.entries('socials.dat', textKeys(`name ${Object.values(SOCIAL_KEYS).join(' ')}`), (block) => ({
      ...Object.fromEntries(
        Object.entries(SOCIAL_KEYS).map(([field, key]) => [field, this.text(block, key)]),
      ),
      alone: this.text(block, SOCIAL_KEYS.alone) ?? '',
    }));
  }

  private abilities(): Map<string, OldAbility> {
    let slots: Map<number, string[]> | undefined;
    const read = this.entries('skills.dat', SKILL_TEXTS, (block, all): OldAbility => {
      const text = (key: string) => this.text(block, key);
      const type = block.field('type')?.rest.toLowerCase();
      const code = block.field('code')?.rest.toLowerCase() ?? 'spell_null';
      const name = abilityName(text('name') ?? '');
      const position = block.number('minpos') ?? 0;
      let recipe: Recipe | undefined = RECIPES.get(code === 'spell_null' ? name : code);
      if (code === 'spell_smaug') recipe = convertDataSpell(block, { text, slots: (slots ??= slotsOf(all)) });
      if (type === 'tongue')
        recipe = {
          description: 'A language: see "speak".',
          language: true,
          innate: name === 'common' ? 100 : 0,
        };
      return {
        isSpell: type === 'spell',
        recipe,
        costs: {
          mana: Math.max(0, block.number('mana') ?? 0),
          lag: lagOf(block.number('rounds') ?? 0),
          peaceful: position >= (position < 100 ? STANDING.old : STANDING.later),
        },
        noun: text('dammsg'),
        ends: text('wearoff'),
      };
    });
    read.delete('reserved');
    return new Map([...read].map(([name, ability]) => [abilityName(name), ability]));
  }

  private calling(block: Block, abilities: Map<string, OldAbility>): ClassDraft {
    const master = clamp(block.number('skilladept') ?? 95, 0, 100);
    const lessons = block
      .rows('skill')
      .map((row) => ({
        name: abilityName(this.tree.decode(row.word(0))),
        level: Number(row.word(1)),
        best: Number(row.word(2)),
      }))
      .filter(({ name, level }) => abilities.has(name) && Number.isInteger(level) && level <= LEVEL.avatar);
    const limits = lessons.filter(({ best }) => Number.isInteger(best) && best !== master);
    const [thac0, thac32] = [block.number('thac0'), block.number('thac32')];
    const experience = block.number('expbase') ?? 0;
    return {
      ...classFrom(
        PRIMES[block.number('attrprime') ?? 0],
        block.number('hpmin') ?? 1,
        block.number('hpmax') ?? 1,
      ),
      mana_per_level: block.number('mana') ? 3 : 0,
      thac0: thac0 === undefined || thac32 === undefined ? undefined : [thac0, thac32],
      experience_base: experience > 0 ? experience : undefined,
      learns: Object.fromEntries(lessons.map(({ name, level }) => [name, Math.max(1, level)])),
      limits: Object.fromEntries(limits.map(({ name, best }) => [name, clamp(best, 0, 100)])),
      // Practice goes only a fifth of the way, and use teaches quickly.
      training: { novice: 0, adept: Math.floor(master / 5), master, by_use: 60, casting: 0, first_mana: 50 },
    };
  }

  private race(block: Block, classes: Map<string, number>, abilities: Map<string, OldAbility>): RaceDraft {
    const changes = [
      ...ATTRIBUTES.map((stat) => [stat, block.number(`${stat}_plus`)] as const),
      ['max_hit', block.number('hit')],
      ['max_mana', block.number('mana')],
      ['armor', block.number('ac_plus')],
    ] as const;
    const bits = (key: string, table: string[]) => namesOfBits(block.bits(key), table);
    const barred = block.number('race') === VAMPIRE ? -1 : (block.number('classes') ?? 0);
    const allowed = [...classes].filter(([, number]) => !(barred & (1 << number))).map(([name]) => name);
    const languages = bits('language', LANGUAGES).filter((name) => abilities.has(name));
    return {
      description: '',
      modifiers: Object.fromEntries(changes.filter(([, by]) => by)),
      affects: affectsNamed(bits('affected', SMAUG_TABLES.affects)),
      resistant: among(DAMAGE_KINDS, bits('resist', SMAUG_TABLES.damageKinds)),
      susceptible: among(DAMAGE_KINDS, bits('suscept', SMAUG_TABLES.damageKinds)),
      knows: Object.fromEntries(languages.map((name) => [name, 100])),
      classes: allowed.length < classes.size ? allowed : undefined,
    };
  }
}

/** A slot that several spells share means the first, which for the usual filler is none at all. */
function slotsOf(blocks: Block[]): Map<number, string[]> {
  const slots = new Map<number, string[]>();
  for (const block of blocks) {
    const [slot, name] = [Number(block.field('slot')?.rest), abilityName(block.text('name') ?? '')];
    if (!slots.has(slot)) slots.set(slot, name === 'reserved' ? [] : [name]);
  }
  return slots;
}

export const readSmaugRules = (tree: OldTree, report: MoveReport) => new SmaugReader(tree, report).read();
