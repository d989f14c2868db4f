/** What SMAUG's skills and spells do, where that is in C. By the name of the function, or of a skill that has none. */
import type { Recipe } from '../rulebook/drafts.ts';
import {
  BLINDED,
  bolt,
  harm,
  hex,
  lasting,
  MAGIC_MISSILE,
  on,
  passive,
  SHARED_RECIPES,
  skillWith,
} from '../rulebook/recipes.ts';

/** Most of the later spells throw one die, multiply it by the level up to some limit, and add three tenths. */
const scaled = (mostLevel: number, die: number, bonus: number, times = 1) =>
  `13*(${times}*min(level, ${mostLevel})*1d${die}+${bonus})/10`;
const BREATH = 'between(hit/16+1, hit/8)';
const breath = (kind: 'acid' | 'fire' | 'cold'): Recipe => ({
  ...bolt(BREATH, kind),
  lacks: 'harm to belongings',
});
const journey = (needs?: Recipe['needs']): Recipe => ({
  ...on('distant', { do: 'transport', to: 'target', reach: 14 }),
  needs,
});
const blow = (dice: string): Recipe => ({ ...on('enemy', harm(dice, 'blunt')), needs: { fighting: true } });
const style = (percent: number): Recipe => ({
  ...on('self', { do: 'stance', dealt: percent, taken: percent }),
  description: `Deal and take ${percent}% of the usual harm, until you choose another "style".`,
  peaceful: false,
});
const musing = (mana: number): Recipe => ({
  ...on('self', { do: 'restore', pool: 'mana', dice: mana }),
  lag: 4,
  peaceful: true,
});

export const SMAUG_RECIPES: Record<string, Recipe> = {
  ...SHARED_RECIPES,
  spell_magic_missile: on('enemy', harm(MAGIC_MISSILE, 'energy')),
  spell_acid_blast: bolt('(level)d6', 'acid'),
  spell_flamestrike: bolt('6d8', 'fire'),
  spell_scorching_surge: { ...SHARED_RECIPES.spell_fireball },
  spell_acid_breath: breath('acid'),
  spell_fire_breath: breath('fire'),
  spell_frost_breath: breath('cold'),
  spell_lightning_breath: bolt(BREATH, 'electricity'),
  spell_gas_breath: on('enemies', harm(BREATH, 'poison', { save: true })),
  spell_spiral_blast: on('enemies', harm('between(hit/14+1, hit/7)', undefined, { save: true })),
  spell_ethereal_fist: bolt(`${scaled(35, 6, 0)}-31`, 'energy', 25),
  spell_spectral_furor: bolt(scaled(16, 7, 7), 'energy'),
  spell_hand_of_chaos: bolt(scaled(18, 7, 9), 'energy', 25),
  spell_disruption: bolt(scaled(14, 6, 8), 'energy', 0),
  spell_sonic_resonance: bolt(scaled(23, 8, 0), 'energy', 75),
  spell_sulfurous_spray: bolt(scaled(19, 7, 11, 2), 'acid', 25),
  spell_caustic_fount: bolt(`${scaled(42, 6, 0, 2)}-31`, 'acid'),
  spell_acetum_primus: bolt('13*(2*level*1d4+7)/10', 'acid', 75),
  spell_galvanic_whip: bolt(scaled(10, 6, 5), 'electricity'),
  spell_magnetic_thrust: bolt(`${scaled(29, 6, 16, 5)}/2`, 'electricity', 33),
  spell_quantum_spike: bolt('13*(2*(level/10)*1d40+145)/10', 'electricity'),
  spell_black_hand: bolt(scaled(5, 6, 3), 'drain', 25),
  spell_black_fist: bolt(scaled(30, 9, 4), 'drain', 25),
  spell_black_lightning: bolt('13*(level/5*1d50+135)/10', 'drain', 25),

  spell_blindness: on('enemy', hex('1+level/3', ['blind'], BLINDED)),
  spell_curse: on('enemy', hex('4*level', ['curse'], { modifiers: { hitroll: -1, saves: 1 } })),
  spell_weaken: on('enemy', hex('level/2', [], { modifiers: { str: -2 } })),
  spell_charm_person: on('enemy', { do: 'charm', ticks: '(level+1)/5+1' }),
  spell_invis: on(
    'anything',
    { do: 'alter', flags: { invisible: true } },
    lasting('12+level/4', ['invisible']),
  ),
  spell_remove_invis: on(
    'anything',
    { do: 'alter', flags: { invisible: false } },
    { do: 'cure', affects: ['invisible'] },
  ),
  spell_sacral_divinity: { ...on('self', lasting('level/8', ['sanctuary'])), needs: { alignment: 'good' } },
  spell_expurgation: on('self', { do: 'cure', affects: ['poison'] }),
  spell_bethsaidean_touch: on('ally', { do: 'cure', affects: ['blind'] }),
  spell_enchant_weapon: on('item', {
    do: 'enchant',
    type: 'weapon',
    modifiers: { hitroll: 'level/15', damroll: 'level/15' },
  }),
  spell_midas_touch: on('item', { do: 'transmute', worth: 50 }),
  spell_knock: on('door', { do: 'unlock' }),
  spell_dream: {
    ...on('distant', { do: 'dream' }),
    description: 'Name a sleeper in this area, then what they are to dream.',
  },
  spell_farsight: on('distant', { do: 'scry' }),
  spell_astral_walk: journey(),
  spell_helical_flow: journey(),
  spell_plant_pass: journey({ sectors: ['forest', 'field'] }),
  spell_solar_flight: journey({ outdoors: true, time: 'day' }),
  spell_mist_walk: journey({ time: 'night' }),
  do_mistwalk: journey({ time: 'night' }),
  spell_portal: on('distant', { do: 'portal', ticks: 3, reach: 14 }),
  spell_transport: {
    ...on('delivery', { do: 'deliver', reach: 14 }),
    description: 'Name an item, then who is to have it, however far away.',
  },
  spell_animate_dead: {
    ...on('self', { do: 'conjure', mob: 5, ticks: 'level/4+1', from_corpse: true }),
    lacks: 'the strength and belongings of the dead',
  },

  do_punch: blow('1d(level)'),
  do_bite: blow('1d(level)'),
  do_bash: { ...on('enemy', harm('1d(level)', 'blunt'), { do: 'knock_down' }), needs: { fighting: true } },
  do_stun: {
    ...on('enemy', { do: 'resist' }, { do: 'knock_down' }),
    needs: { fighting: true },
    lacks: 'paralysis: the target loses one round',
  },
  do_gouge: {
    ...on('enemy', harm('between(5, level)', 'pierce'), lasting(1, ['blind'], BLINDED)),
    needs: { fighting: true },
  },
  do_cleave: {
    ...on('enemy', harm('between(9, 18)*str+30', 'slash')),
    needs: { fighting: true, weapon: true },
  },
  do_backstab: { ...on('enemy', { do: 'ambush', times: 2, per_level: 0.07 }), peaceful: true },
  do_pounce: { ...on('enemy', { do: 'ambush', times: 2 }), peaceful: true },
  do_circle: {
    ...on('enemy', { do: 'strike', times: 2 }),
    needs: { fighting: true, weapon: true },
    lacks: 'the need for a second attacker',
  },
  do_hitall: on('enemies', { do: 'strike' }),
  do_bashdoor: on('door', { do: 'unlock', force: true }),
  do_meditate: musing(22),
  do_trance: musing(50),
  do_mount: {
    ...on('ally', { do: 'mount' }),
    description: 'Ride a beast, which then does your walking. "dismount" ends that.',
  },
  do_dig: {
    ...on('self', { do: 'unearth' }),
    description: 'Turn up what is buried here.',
    needs: { sectors: ['field', 'forest', 'hills', 'mountain', 'desert', 'underground', 'swamp'] },
    lacks: 'digging through exits',
  },
  do_cook: {
    ...on('item', { do: 'cook' }),
    description: 'Make food twice as filling, at a fire.',
    needs: { nearby: 'fire' },
  },
  do_climb: passive('Go up and down steep ways without falling.'),
  do_search: {},
  do_scan: {},
  do_track: {},

  'evasive style': style(80),
  'defensive style': style(85),
  'standard style': style(100),
  'aggressive style': style(110),
  'berserk style': style(120),
  'fourth attack': passive('Sometimes strike a fourth time in a round.'),
  'fifth attack': passive('Sometimes strike a fifth time in a round.'),
  'dual wield': { description: 'Take up a second weapon with "dual WEAPON", for one more blow in a round.' },
  grip: passive('Keep hold of your weapon when someone would disarm you.'),
  pugilism: skillWith('weapons that hit, blast or bite'),
  'long blades': skillWith('weapons that slash or slice'),
  'short blades': skillWith('weapons that pierce or stab'),
  'flexible arms': skillWith('whips'),
  'talonous arms': skillWith('claws'),
  bludgeons: skillWith('weapons that pound or crush'),
};
