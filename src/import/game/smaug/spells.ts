/** The skills and spells that SMAUG defines wholly in skills.dat, with the code `spell_smaug`. */
import type { Lines } from '../../../content/abilities.ts';
import type { Formula } from '../../../content/formula.ts';
import { AFFECT_FLAGS, DAMAGE_KINDS, type DamageKind, STATS } from '../../../content/vocabulary.ts';
import { nameOf, namesOfBits } from '../../are/tables.ts';
import { SMAUG_TABLES } from '../../smaug/tables.ts';
import { ROUNDS_PER_TICK } from '../influences.ts';
import type { Block } from '../keyed-file.ts';
import { among, type EffectDraft, type Recipe } from '../rulebook/drafts.ts';
import { convertFormula } from './formula.ts';

export interface SpellContext {
  /** A text of the block, as markup. */
  text: (key: string) => string | undefined;
  /** The names of the spells that have each slot number. */
  slots: ReadonlyMap<number, string[]>;
}

const KINDS = [undefined, 'fire', 'cold', 'electricity', 'energy', 'acid', 'poison', 'drain'] as const;
const [CREATE, DESTROY, OBSCURE] = [1, 2, 6];
const [LIFE, DEATH, ILLUSION] = [5, 6, 7];
const [IGNORE, OFFENSIVE, SELF, OBJECT] = [0, 1, 3, 4];
const FLAG = { water: 0, area: 4, distant: 5, group: 13, object: 14, character: 15 };
/** The percentage of harm that a saving throw leaves, by its effect. Reflecting and absorbing leave none. */
const SAVED = [0, 0, 12, 25, 50, 75, 0, 0];
const APPLY = {
  mana: 12,
  hit: 13,
  move: 14,
  affect: 26,
  resistant: 27,
  immune: 28,
  susceptible: 29,
  strip: 60,
};
const ON_CASTER = 1000;
/** Whole, since formulas work in whole numbers. */
const ROUNDS_A_TICK = Math.round(ROUNDS_PER_TICK);
const AFFECT_LINE = /^(?:'([^']*)'|(\S+))\s+(-?\d+)\s+(?:'([^']*)'|(\S+))\s+(-?\d+)/;

type AffectDraft = Extract<EffectDraft, { do: 'affect' }>;

class DataSpell {
  readonly lacks = new Set<string>();
  private readonly info: number;
  private readonly flags: number;
  private readonly kind: DamageKind | undefined;

  constructor(
    private readonly block: Block,
    private readonly context: SpellContext,
  ) {
    const [info, flags] = [block.number('info'), block.number('flags') ?? 0];
    // Before there was an Info line, the flags held it, with two bits for "half" and "none" after a save.
    const oldSave = [0, 4, 1, 3][(flags >> 18) & 3] ?? 0;
    this.info = info ?? (flags & 2047) | (oldSave << 11);
    this.flags = info === undefined ? flags >> 11 : flags;
    this.kind = KINDS[this.info & 7];
  }

  recipe(): Recipe {
    const { block, kind } = this;
    const [action, school] = [(this.info >> 3) & 7, (this.info >> 6) & 7];
    const aim = block.number('target') ?? IGNORE;
    const save = Boolean(block.number('saves'));
    const attacks = (action === DESTROY && school === LIFE) || (action === CREATE && school === DEATH);
    const value = block.number('value') ?? 0;
    const ticks = this.context.text('dice') && this.formula(this.context.text('dice'));
    const made = (target: Recipe['target'], effects: EffectDraft[]): Recipe => ({
      target,
      effects: effects.some((effect) => effect.do !== 'resist') ? this.withLines(effects) : [],
      needs: this.needs(),
      fails: this.lines('miss'),
    });

    if (aim === OBJECT) return made('item', this.itemEffects(action, school));
    if (attacks && (aim === OFFENSIVE || (aim === IGNORE && (this.has('area') || block.number('range'))))) {
      const saved = SAVED[(this.info >> 11) & 7] ?? 0;
      const dice = this.formula(this.context.text('dice') ?? '1d(l/2)');
      const effects: EffectDraft[] =
        dice === undefined ? [] : [{ do: 'damage', dice, kind, ...(save && saved > 0 && { save, saved }) }];
      if (save && saved === 0) effects.unshift({ do: 'resist', says: this.lines('miss') });
      return made(aim === IGNORE && this.has('area') ? 'enemies' : 'enemy', [...effects, ...this.affects()]);
    }
    if (aim === IGNORE && action === CREATE && value > 0) {
      if (this.has('object'))
        return made('self', [{ do: 'create', item: value, ticks: ticks || undefined, in_hand: true }]);
      if (school === LIFE) return made('self', [{ do: 'conjure', mob: value, ticks: 'level/3+1' }]);
    }
    if (aim > OFFENSIVE && action === DESTROY && (kind === 'poison' || school === ILLUSION))
      return made(aim === SELF ? 'self' : 'ally', [
        { do: 'cure', affects: [kind === 'poison' ? 'poison' : 'blind'] },
      ]);

    const target = this.target(aim);
    const isHostile = target === 'enemy' || target === 'enemies';
    const resist: EffectDraft[] =
      isHostile || save ? [{ do: 'resist', save, kind, says: this.lines('miss') }] : [];
    return made(target, [...resist, ...this.affects()]);
  }

  private has(flag: keyof typeof FLAG): boolean {
    return (this.flags & (1 << FLAG[flag])) !== 0;
  }

  private target(aim: number): Recipe['target'] {
    if (this.has('group')) return 'group';
    if (this.has('area')) return 'enemies';
    if (aim === OFFENSIVE) return 'enemy';
    if (aim === IGNORE && this.has('character')) return this.has('distant') ? 'distant' : 'ally';
    return aim === IGNORE || aim === SELF ? 'self' : 'ally';
  }

  private formula(old = ''): Formula | undefined {
    const formula = convertFormula(old);
    if (formula === undefined) this.lacks.add(`the formula "${old}"`);
    return formula;
  }

  private lines(prefix: 'hit' | 'miss'): Lines | undefined {
    const [user, target, room] = ['char', 'vict', 'room'].map((whom) => this.context.text(prefix + whom));
    return (user ?? target ?? room) ? { user, target, room } : undefined;
  }

  /** Its own words come after any saving throw, and take the place of ours. */
  private withLines(effects: EffectDraft[]): EffectDraft[] {
    const says = this.lines('hit');
    if (!says) return effects;
    const quiet = effects.map((effect) =>
      effect.do === 'restore' || effect.do === 'cure' ? { ...effect, quietly: true } : effect,
    );
    return quiet.toSpliced(effects[0]?.do === 'resist' ? 1 : 0, 0, { do: 'tell', says });
  }

  private itemEffects(action: number, school: number): EffectDraft[] {
    if (action === OBSCURE) return [{ do: 'alter', flags: { invisible: true } }];
    if (action !== CREATE) return this.kind === 'poison' ? [{ do: 'identify', only: 'poison' }] : [];
    if (this.has('water')) return [{ do: 'fill' }];
    if (this.kind === 'poison' || school === DEATH) return [{ do: 'alter', poisoned: true }];
    return school === LIFE ? [{ do: 'alter', poisoned: false }] : [];
  }

  private needs(): Recipe['needs'] {
    const casters = this.block.number('participants') ?? 0;
    const components = (this.context.text('components')?.match(/\S+/g) ?? []).flatMap((word) => {
      const [, type, mark = '', what = ''] = /^(?:([vk])([+@#$%^&]?)(\w+))$/i.exec(word) ?? [];
      const item = type?.toLowerCase() === 'v' ? Number(what) : what;
      if (!item) this.lacks.add(`the component "${word}"`);
      if (mark && mark !== '+') this.lacks.add('wearing its component out');
      return item ? { item, kept: mark !== '' } : [];
    });
    const needs = { ...(casters > 1 && { casters }), ...(components.length > 0 && { components }) };
    return Object.keys(needs).length > 0 ? needs : undefined;
  }

  /** Those that last become one affect on the target and one on the caster, as long as the first of each. */
  private affects(): EffectDraft[] {
    const instant: EffectDraft[] = [];
    const lasting = new Map<boolean, AffectDraft>();
    for (const { rest } of this.block.all('affect')) {
      const parts = AFFECT_LINE.exec(rest);
      if (!parts) {
        this.lacks.add(`the affect "${rest}"`);
        continue;
      }
      const [duration = '', modifier = ''] = [parts[1] ?? parts[2], parts[4] ?? parts[5]];
      const [on_user, apply] = [Number(parts[3]) >= ON_CASTER, Number(parts[3]) % ON_CASTER];
      const rounds = this.formula(duration);
      if (rounds === undefined) continue;
      if (rounds === 0 || apply === APPLY.strip) {
        instant.push(...this.instant(apply, modifier, on_user));
        continue;
      }
      const ticks =
        typeof rounds === 'number'
          ? Math.max(1, Math.round(rounds / ROUNDS_A_TICK))
          : `(${rounds})/${ROUNDS_A_TICK}`;
      const affect = lasting.get(on_user) ?? { do: 'affect', ticks, on_user };
      this.addTo(affect, apply, modifier, this.bitOf(Number(parts[6])));
      if (Object.keys(affect).length > 3) lasting.set(on_user, affect);
    }
    return [...instant, ...lasting.values()];
  }

  private bitOf(written: number): number {
    // Old files give the bit's value, and later ones its place.
    return this.block.field('info') || written < 0 ? written : 31 - Math.clz32(written & -written);
  }

  private instant(apply: number, modifier: string, on_user: boolean): EffectDraft[] {
    const pool = (['hit', 'mana', 'move'] as const).find((name) => APPLY[name] === apply);
    if (apply === APPLY.strip) {
      const spells = this.context.slots.get(Number(modifier)) ?? [];
      return spells.length > 0 ? [{ do: 'cure', spells, quietly: true }] : [];
    }
    if (!pool) {
      if (apply !== APPLY.affect) this.lacks.add(`a change to ${nameOf(apply, SMAUG_TABLES.applies)}`);
      return [];
    }
    const dice = this.formula(modifier);
    if (dice === undefined) return [];
    if (!String(dice).startsWith('-')) return [{ do: 'restore', pool, dice, on_user }];
    return [{ do: 'sap', pool, dice: typeof dice === 'number' ? -dice : `-(${dice})`, on_user }];
  }

  private addTo(affect: AffectDraft, apply: number, modifier: string, bit: number): void {
    if (bit >= 0) {
      const name = nameOf(bit, SMAUG_TABLES.affects);
      const [flag] = name === 'charm' ? [] : among(AFFECT_FLAGS, [name]);
      if (flag) affect.affects = [...new Set([...(affect.affects ?? []), flag])];
      else this.lacks.add(`the affect "${name}"`);
    }
    const [stat] = among(STATS, [nameOf(apply, SMAUG_TABLES.applies)]);
    const ward = (['resistant', 'immune', 'susceptible'] as const).find((name) => APPLY[name] === apply);
    if (stat) {
      const [before, by] = [affect.modifiers?.[stat], this.formula(modifier)];
      if (by) affect.modifiers = { ...affect.modifiers, [stat]: before ? `${before}+(${by})` : by };
    } else if (ward && /^\d{1,10}$/.test(modifier)) {
      const names = namesOfBits(BigInt(modifier), SMAUG_TABLES.damageKinds);
      const kinds = among(DAMAGE_KINDS, names);
      if (kinds.length < names.length) this.lacks.add(`being ${ward} to ${names.join(', ')}`);
      if (kinds.length > 0) affect[ward] = [...(affect[ward] ?? []), ...kinds];
    } else if (apply !== 0 && apply !== APPLY.affect) {
      this.lacks.add(`a change to ${nameOf(apply, SMAUG_TABLES.applies)}`);
    }
  }
}

/** Nothing, if none of what it does can be done here. */
export function convertDataSpell(block: Block, context: SpellContext): Recipe | undefined {
  const spell = new DataSpell(block, context);
  const recipe = spell.recipe();
  return recipe.effects?.length ? { ...recipe, lacks: [...spell.lacks].join(', ') || undefined } : undefined;
}
