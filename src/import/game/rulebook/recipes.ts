/** The skills and spells that SMAUG and ROM have in C and that are alike in both, and the parts to make more. */
import type { Formula } from '../../../content/formula.ts';
import type { AffectFlag, DamageKind } from '../../../content/vocabulary.ts';
import type { EffectDraft, Recipe } from './drafts.ts';

type Fields<Name extends EffectDraft['do']> = Partial<Omit<Extract<EffectDraft, { do: Name }>, 'do'>>;

export const on = (target: Recipe['target'], ...effects: EffectDraft[]): Recipe => ({ target, effects });
export const harm = (dice: Formula, kind?: DamageKind, more: Fields<'damage'> = {}): EffectDraft => ({
  do: 'damage',
  dice,
  kind,
  ...more,
});
/** Harm to one enemy, of which a saving throw leaves `saved` percent. */
export const bolt = (dice: Formula, kind?: DamageKind, saved = 50) =>
  on('enemy', harm(dice, kind, { save: true, saved }));
export const lasting = (ticks: Formula, affects: AffectFlag[], more: Fields<'affect'> = {}): EffectDraft => ({
  do: 'affect',
  ticks,
  affects,
  ...more,
});
/** An affect that can be saved against. */
export const hex = (ticks: Formula, affects: AffectFlag[], more: Fields<'affect'> = {}) =>
  lasting(ticks, affects, { save: true, kind: 'magic', ...more });
export const passive = (what: string): Recipe => ({ description: `${what} Works by itself.` });
export const skillWith = (weapons: string) => passive(`Fight better with ${weapons}.`);
export const QUIET_SAVE: EffectDraft = { do: 'resist', says: {} };
export const BLINDED = {
  modifiers: { hitroll: -4 },
  begins: 'You can see nothing!',
  seen: '$n gropes about, blinded.',
};
export const CURSED = { begins: 'A weight settles on your soul.', seen: 'A shadow settles on $n.' };

/** The servers look a figure up by level, and roll from half of it to twice it. `figure` follows their table. */
const spread = (figure: string) => `between((${figure})/2, (${figure})*2)`;
export const MAGIC_MISSILE = spread('min(level/2+3, level/5+4)');

/** By the name of the C function, or for a skill that has none, of the skill. */
export const SHARED_RECIPES: Record<string, Recipe> = {
  spell_burning_hands: bolt(spread('min(3*level-1, 23+level/2)'), 'fire'),
  spell_shocking_grasp: bolt(spread('min(4*level-8, 32+level/2)'), 'electricity'),
  spell_lightning_bolt: bolt(spread('min(3*level-2, 31+2*level/3)'), 'electricity'),
  spell_colour_spray: bolt(spread('min(5*level-25, 43+3*level/4)'), 'energy'),
  spell_fireball: bolt(spread('min(5*level-45, 30+2*level)'), 'fire'),
  spell_chill_touch: on(
    'enemy',
    harm(spread('min(2*level-2, 10+level/3)'), 'cold', { save: true }),
    QUIET_SAVE,
    lasting(2, [], {
      modifiers: { str: -1 },
      begins: 'A chill saps your strength.',
      seen: '$n shivers with cold.',
    }),
  ),
  spell_cause_light: on('enemy', harm('1d8+level/3')),
  spell_cause_serious: on('enemy', harm('2d8+level/2')),
  spell_cause_critical: on('enemy', harm('3d8+level-6')),
  spell_harm: bolt('min(100, max(20, target_hit-1d4))'),
  spell_dispel_evil: on('enemy', harm('(level)d4', 'holy', { save: true, only: 'evil' })),
  spell_earthquake: on('enemies', harm('2d8+level', 'blunt', { only: 'grounded' })),
  spell_call_lightning: {
    ...on('enemies', harm('(level/2)d8', 'electricity', { save: true })),
    needs: { outdoors: true, rain: true },
  },
  spell_energy_drain: on(
    'enemy',
    { do: 'resist', kind: 'drain' },
    { do: 'sap', pool: 'mana', dice: 'target_mana/2' },
    { do: 'sap', pool: 'move', dice: 'target_move/2' },
    { do: 'restore', dice: '1d(level)', on_user: true, quietly: true },
    harm('1d(level)', 'drain'),
  ),
  spell_faerie_fire: on('enemy', lasting('level', ['faerie_fire'], { modifiers: { armor: '2*level' } })),
  spell_poison: on('enemy', hex('level', ['poison'], { kind: 'poison', modifiers: { str: -2 } })),
  spell_sleep: on('enemy', hex('4+level', ['sleep'], { kind: 'sleep' })),
  spell_dispel_magic: on('enemy', { do: 'dispel', save: true }),
  spell_faerie_fog: {
    ...on('everyone', QUIET_SAVE, { do: 'cure', affects: ['invisible', 'hide', 'sneak'], quietly: true }),
    description: 'Ends the invisibility and hiding of those in the room.',
  },
  spell_pass_door: on('self', lasting('level/4', ['pass_door'])),
  spell_cure_blindness: on('ally', { do: 'cure', affects: ['blind'] }),
  spell_cure_poison: on('ally', { do: 'cure', affects: ['poison'] }),
  spell_remove_curse: on('ally', { do: 'cure', affects: ['curse'] }),
  spell_change_sex: { ...on('self', { do: 'change_sex' }), lacks: 'wearing off' },
  spell_identify: on('anything', { do: 'identify' }),
  spell_know_alignment: on('ally', { do: 'identify', only: 'alignment' }),
  spell_detect_poison: on('item', { do: 'identify', only: 'poison' }),
  spell_locate_object: {
    ...on('self', { do: 'locate' }),
    description: 'Tells where things of some name are.',
  },
  spell_control_weather: {
    ...on('self', { do: 'weather' }),
    description: 'Makes the weather "better" or "worse".',
  },
  spell_ventriloquate: {
    ...on('ally', { do: 'throw_voice' }),
    description: 'Name a creature, then what it is to seem to say.',
  },
  spell_create_water: on('item', { do: 'fill' }),
  spell_create_food: on('self', { do: 'create', item: 20 }),
  spell_recharge: {
    ...on('item', { do: 'recharge', risk: 15 }),
    description: 'Refills a wand or a staff, and now and then destroys it.',
  },
  spell_word_of_recall: on('self', { do: 'transport', to: 'start' }),
  spell_teleport: on('self', { do: 'transport', to: 'anywhere' }),
  spell_summon: on('distant', { do: 'transport', to: 'caster', reach: 2 }),

  do_kick: { ...on('enemy', harm('1d(level)', 'blunt')), needs: { fighting: true } },
  do_disarm: { ...on('enemy', { do: 'disarm' }), needs: { fighting: true } },
  do_rescue: on('ally', { do: 'rescue' }),
  do_hide: on('self', lasting('24+level', ['hide'])),
  do_steal: {},
  do_pick: { aliases: ['pick lock'] },
  dodge: {},
  parry: {},
  'second attack': {},
  'third attack': {},
  'enhanced damage': passive('Strike harder.'),
  peek: passive('See what someone carries, when you look at them.'),
};
