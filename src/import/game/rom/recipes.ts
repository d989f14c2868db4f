/** What ROM's skills and spells do. By the name of the C function, or of a skill, which has none in its table. */
import type { AffectFlag, DamageKind } from '../../../content/vocabulary.ts';
import type { EffectDraft, Recipe } from '../rulebook/drafts.ts';
import {
  BLINDED,
  bolt,
  CURSED,
  harm,
  hex,
  lasting,
  MAGIC_MISSILE,
  on,
  passive,
  QUIET_SAVE,
  SHARED_RECIPES,
  skillWith,
} from '../rulebook/recipes.ts';

/** One point, and another at each of levels 18, 25 and 32. */
const BOOST = 'max(1, min(4, (level-4)/7))';
const mend = (dice: string | number): EffectDraft => ({ do: 'restore', dice });
const REFRESH: EffectDraft = { do: 'restore', pool: 'move', dice: 'level' };
const sense = (flag: AffectFlag) => on('self', lasting('level', [flag]));
const cursed = (ticks: string) =>
  lasting(ticks, ['curse'], { ...CURSED, modifiers: { hitroll: '-level/8', saves: 'level/8' } });
const breath = (die: number, kind: DamageKind, target: Recipe['target'] = 'enemy'): Recipe => ({
  ...on(target, harm(`(level)d${die}+hit/80`, kind, { save: true })),
  lacks: 'harm to belongings',
});
const portal = (both_ways: boolean): Recipe => ({
  ...on('distant', { do: 'portal', ticks: both_ways ? '1+level/10' : '2+level/25', both_ways, reach: 2 }),
  lacks: 'the need for a warp stone',
});
const skill = (name: string): Recipe => SHARED_RECIPES[`do_${name}`] ?? {};

export const ROM_RECIPES: Record<string, Recipe> = {
  ...SHARED_RECIPES,
  spell_magic_missile: bolt(MAGIC_MISSILE, 'energy'),
  spell_acid_blast: bolt('(level)d12', 'acid'),
  spell_flamestrike: bolt('(6+level/2)d8', 'fire'),
  spell_general_purpose: bolt('between(25, 100)', 'pierce'),
  spell_high_explosive: bolt('between(30, 120)', 'pierce'),
  spell_dispel_good: on('enemy', harm('(level)d4', 'drain', { save: true, only: 'good' })),
  spell_chain_lightning: {
    ...on('enemies', harm('(level)d6', 'electricity', { save: true, saved: 33 })),
    lacks: 'leaping back and forth: it strikes each enemy once',
  },
  spell_demonfire: {
    ...on('enemy', harm('(level)d10', 'drain', { save: true }), QUIET_SAVE, cursed('3*level/2')),
    needs: { alignment: 'evil' },
  },
  spell_ray_of_truth: on(
    'enemy',
    harm(
      '(level)d10*min(1100, 350-target_alignment)/1000*max(0, min(1100, 350-target_alignment))/1000',
      'holy',
      { save: true },
    ),
    QUIET_SAVE,
    lasting('1+3*level/4', ['blind'], BLINDED),
  ),
  spell_holy_word: {
    ...on(
      'enemies',
      harm('(level)d6', 'energy'),
      { do: 'sap', pool: 'move', dice: 'move', on_user: true },
      QUIET_SAVE,
      cursed('2*level'),
    ),
    lacks: "regard for alignment, the blessing of friends and the cost in the caster's health",
  },
  spell_heat_metal: {
    ...on('enemy', { do: 'resist', kind: 'fire' }, harm('2d(level)', 'fire'), QUIET_SAVE, { do: 'disarm' }),
    lacks: 'making the target shed armour',
  },
  spell_acid_breath: breath(16, 'acid'),
  spell_fire_breath: breath(20, 'fire'),
  spell_frost_breath: breath(16, 'cold'),
  spell_lightning_breath: breath(20, 'electricity'),
  spell_gas_breath: breath(12, 'poison', 'enemies'),

  spell_blindness: on('enemy', hex('1+level', ['blind'], BLINDED)),
  spell_curse: on('enemy', { do: 'resist' }, cursed('2*level')),
  spell_weaken: on('enemy', hex('level/2', [], { modifiers: { str: '-level/5' } })),
  spell_slow: on(
    'enemy',
    hex('level/2', ['slow'], {
      modifiers: { dex: `-${BOOST}` },
      begins: 'Your limbs grow heavy.',
      seen: '$n slows to a crawl.',
    }),
  ),
  spell_plague: {
    ...on(
      'enemy',
      hex('level', ['poison'], {
        modifiers: { str: -5 },
        begins: 'Sores break out all over you.',
        seen: '$n breaks out in sores.',
      }),
    ),
    lacks: 'contagion: it wastes its victim as poison does',
  },
  spell_charm_person: on('enemy', { do: 'charm', ticks: 'level/4' }),
  spell_calm: {
    ...on('everyone', { do: 'calm' }),
    description: 'Ends the fights in the room.',
    lacks: 'keeping them calm afterwards',
  },
  spell_cancellation: on('self', { do: 'dispel' }),

  spell_cure_light: on('ally', mend('1d8+level/3')),
  spell_cure_serious: on('ally', mend('2d8+level/2')),
  spell_cure_critical: on('ally', mend('3d8+level-6')),
  spell_heal: on('ally', mend(100)),
  spell_refresh: on('ally', REFRESH),
  spell_mass_healing: on('group', mend(100), REFRESH),
  spell_cure_disease: on('ally', { do: 'cure', spells: ['plague'] }),

  spell_armor: on('ally', lasting(24, [], { modifiers: { armor: -20 } })),
  spell_shield: on('ally', lasting('8+level', [], { modifiers: { armor: -20 } })),
  spell_stone_skin: on('self', lasting('level', [], { modifiers: { armor: -40 } })),
  spell_bless: on(
    'anything',
    { do: 'alter', flags: { bless: true, evil: false } },
    lasting('6+level', [], { modifiers: { hitroll: 'level/8', saves: '-level/8' } }),
  ),
  spell_frenzy: on(
    'ally',
    lasting('level/3', [], {
      modifiers: { hitroll: 'level/6', damroll: 'level/6', armor: 'level/12*10' },
      begins: 'A sacred fury takes you.',
      seen: "$n's eyes blaze.",
    }),
  ),
  spell_giant_strength: on('ally', lasting('level', [], { modifiers: { str: BOOST } })),
  spell_haste: on('ally', lasting('level/2', ['haste'], { modifiers: { dex: BOOST } })),
  spell_sanctuary: on('ally', lasting('level/6', ['sanctuary'])),
  spell_protection_evil: on('self', lasting(24, ['protect'], { modifiers: { saves: -1 } })),
  spell_protection_good: on(
    'self',
    lasting(24, [], {
      wards_off: 'good',
      modifiers: { saves: -1 },
      begins: 'A ward against the righteous closes around you.',
    }),
  ),
  spell_fly: on('ally', lasting('level+3', ['flying'])),
  spell_infravision: on('ally', lasting('2*level', ['infrared'])),
  spell_invis: on(
    'anything',
    { do: 'alter', flags: { invisible: true } },
    lasting('level+12', ['invisible']),
  ),
  spell_mass_invis: on('group', lasting(24, ['invisible'])),
  spell_detect_evil: sense('detect_evil'),
  spell_detect_good: sense('detect_good'),
  spell_detect_hidden: sense('detect_hidden'),
  spell_detect_invis: sense('detect_invis'),
  spell_detect_magic: sense('detect_magic'),
  spell_farsight: { ...on('self', { do: 'scan' }), description: 'Shows who is in the rooms around you.' },

  spell_continual_light: on('self', { do: 'create', item: 21 }),
  spell_create_spring: on('self', { do: 'create', item: 22, ticks: 'level' }),
  spell_create_rose: on('self', {
    do: 'create',
    item: { keywords: 'rose red', short: 'a red rose', type: 'treasure', wear: ['hold'] },
    in_hand: true,
  }),
  spell_floating_disc: on('self', { do: 'create', item: 23, ticks: '2*level', in_hand: true }),
  spell_enchant_weapon: {
    ...on('item', { do: 'enchant', type: 'weapon', modifiers: { hitroll: 1, damroll: 1 } }),
    lacks: 'enchanting again, and its risk',
  },
  spell_enchant_armor: {
    ...on('item', { do: 'enchant', type: 'armor', modifiers: { armor: -1 } }),
    lacks: 'enchanting again, and its risk',
  },
  spell_gate: on('distant', { do: 'transport', to: 'target', reach: 2 }),
  spell_portal: portal(false),
  spell_nexus: portal(true),

  kick: skill('kick'),
  disarm: skill('disarm'),
  rescue: skill('rescue'),
  hide: skill('hide'),
  steal: skill('steal'),
  pick: skill('pick'),
  sneak: on('self', lasting('level', ['sneak'])),
  backstab: on('enemy', { do: 'ambush', times: 2, per_level: 0.11 }),
  bash: on('enemy', harm('between(2, 9)', 'blunt'), { do: 'knock_down' }),
  trip: on('enemy', harm('between(2, 6)', 'blunt', { only: 'grounded' }), { do: 'knock_down' }),
  'dirt kicking': {
    ...on('enemy', harm('between(2, 5)'), lasting(1, ['blind'], BLINDED)),
    aliases: ['dirt'],
  },
  berserk: {
    ...on(
      'self',
      mend('2*level'),
      lasting('level/8', [], {
        modifiers: { hitroll: 'max(1, level/5)', damroll: 'max(1, level/5)', armor: 'max(10, level/5*10)' },
        begins: 'Rage takes hold of you.',
        seen: '$n flies into a rage.',
      }),
    ),
    mana: 50,
  },
  envenom: {
    ...on('item', { do: 'alter', poisoned: true }),
    description: 'Poison food or drink.',
    lacks: 'poisoning weapons',
  },
  recall: { description: 'Return to where you began.', innate: 50, lacks: 'recalling from a fight' },
  haggle: { ...passive('Pay up to a quarter less in shops.'), lacks: 'better prices when selling' },
  'fast healing': passive('Recover health sooner.'),
  meditation: passive('Recover mana sooner.'),
  'shield block': passive('Catch some blows on your shield.'),
  scrolls: passive('Recite scrolls without fumbling.'),
  staves: passive('Brandish staves without fumbling.'),
  wands: passive('Zap wands without fumbling.'),
  'hand to hand': skillWith('bare hands'),
  ...Object.fromEntries(
    ['axe', 'dagger', 'flail', 'mace', 'polearm', 'spear', 'sword', 'whip'].map((weapon) => [
      weapon,
      skillWith(`any ${weapon}`),
    ]),
  ),
};
