/** The special functions that area files give their mobs. */
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { outlook } from '../../content/vocabulary.ts';
import type { World } from '../../world/world.ts';
import { rulesOf } from '../families/index.ts';
import { isSalvage } from '../instances/salvage.ts';
import { getItem } from '../items/carrying.ts';
import { leaveOnFloor } from '../items/floors.ts';
import { destroyItem, moveGold } from '../items/lifecycle.ts';
import { castFreely, requireMagic, spellCalled } from '../magic/casting.ts';
import { poison } from '../magic/poison.ts';
import { narrate } from '../narration.ts';
import { attempt } from '../refusal.ts';
import { visibleCharacters, visibleItems } from '../sight.ts';
import { attack, inflict, inReach } from './attack.ts';
import { flee } from './flee.ts';
import { carryOut } from './moves.ts';
import { saves } from './saving.ts';

interface Special {
  /** On its turn, when it is not fighting. */
  idle?(mob: Mob): void;
  /** Each round. */
  fighting?(mob: Mob, opponent: Character): void;
}

/** Each spell with the least level at which a mob uses it. */
type Repertoire = Record<string, number>;

const CAST_PERCENT = 30;
const BITE_PERCENT = 15;
const PICKPOCKET_PERCENT = 10;
const NOVICE_LEVEL = 10;
const LITTER_COST = 10;
const BREATHS = ['acid', 'fire', 'frost', 'gas', 'lightning'];

function castOneOf(mob: Mob, usual: Repertoire, victim: Character): void {
  const { dice } = mob.world;
  const { percent, spells } = rulesOf(mob).repertoires?.[mob.data.special ?? ''] ?? {
    percent: CAST_PERCENT,
    spells: Object.entries(usual).filter(([name]) => spellCalled(mob, name)),
  };
  const [text] = dice.pick(spells.filter(([, level]) => level <= mob.level)) ?? [];
  if (!text || !dice.chance(percent)) return;
  const sorcery = rulesOf(mob).sorceries?.[text];
  if (!sorcery && !spellCalled(mob, text)) return;
  requireMagic(mob);
  narrate(
    { actor: mob, text },
    { room: text.endsWith('breath') ? '$n draws a deep breath.' : '$n casts $t.' },
  );
  if (sorcery) return carryOut(mob, victim, sorcery(mob));
  const force = rulesOf(mob).forces?.[text]?.(mob);
  if (!force) return castFreely(mob, text, mob.level, { victim });
  const isWide = spellCalled(mob, text)?.ability.target === 'enemies';
  for (const foe of isWide ? mob.room.characters.filter(({ opponent }) => opponent === mob) : [victim]) {
    const amount = force.amount / (saves(foe, mob.level) ? 2 : 1);
    if (inReach(mob, foe)) inflict(mob, foe, { ...force, noun: text, amount });
  }
}

function caster(repertoire: Repertoire): Special {
  return { fighting: (mob, opponent) => castOneOf(mob, repertoire, opponent) };
}

function breather(kinds: string[]): Special {
  return caster(Object.fromEntries(kinds.map((kind) => [`${kind} breath`, 0])));
}

function mortalsSeenBy(mob: Mob): Character[] {
  return visibleCharacters(mob).filter((other) => other instanceof Player && !isImmortal(other));
}

function aidNovice(mob: Mob): void {
  const novice = mob.world.dice.pick(mortalsSeenBy(mob).filter(({ level }) => level <= NOVICE_LEVEL));
  if (!novice) return;
  const lacks = (name: string) => !novice.affects.some(({ source }) => source === name);
  const needs = {
    armor: lacks('armor'),
    bless: lacks('bless'),
    'cure blindness': novice.affectedBy('blind'),
    'cure poison': novice.affectedBy('poison'),
    'cure light': novice.hit < novice.stat('max_hit'),
    refresh: novice.move < novice.stat('max_move') / 2,
  };
  const needed = Object.entries(needs).filter(([, isNeeded]) => isNeeded);
  castOneOf(mob, Object.fromEntries(needed.map(([name]) => [name, 0])), novice);
}

/** Takes the side of the better of two fighters, when the other is evil. */
function keepPeace(mob: Mob): void {
  const villain = visibleCharacters(mob).find(
    ({ opponent, alignment }) => opponent && outlook(alignment) === 'evil' && alignment < opponent.alignment,
  );
  if (!villain) return;
  narrate({ actor: mob, victim: villain }, { victim: '$n moves to stop you!', room: '$n moves to stop $N!' });
  attack(mob, villain);
}

function liftGold(mob: Mob, victim: Character): void {
  moveGold(victim, mob, Math.min(Math.ceil(victim.gold / 20), 10 * Math.max(1, mob.level)));
}

function pickPocket(mob: Mob): void {
  const { dice } = mob.world;
  const victim = dice.pick(mortalsSeenBy(mob));
  if (!victim || victim.gold === 0 || mob.room.is('safe') || !dice.chance(PICKPOCKET_PERCENT)) return;
  if (victim.awake && saves(victim, mob.level)) {
    narrate({ actor: mob, victim }, { victim: "You brush $n's hand away from your purse." });
    return;
  }
  liftGold(mob, victim);
  if (victim.awake) victim.send('Your purse feels lighter.');
}

function bite(mob: Mob, victim: Character): void {
  if (victim.affectedBy('poison') || !mob.world.dice.chance(BITE_PERCENT)) return;
  narrate(
    { actor: mob, victim },
    { victim: '$n sinks $s fangs into you!', room: '$n sinks $s fangs into $N!' },
  );
  if (!saves(victim, mob.level)) poison(victim, mob.level);
}

/** Never a player's corpse. What the corpse held is left on the floor. */
function eatCorpse(mob: Mob): void {
  const { world, room } = mob;
  const item = room.items.find(({ data, state }) => data.type === 'corpse' && state.owner === undefined);
  if (!item) return;
  narrate({ actor: mob, item }, { room: '$n gnaws $p down to nothing.' });
  for (const content of [...item.items]) leaveOnFloor(world, content, room);
  destroyItem(world, item, 'consumed');
}

function tidyUp(mob: Mob): void {
  if (mob.room.is('storeroom')) return;
  const litter = visibleItems(mob, mob.room.items).find(
    (item) =>
      !item.is('notake') &&
      (item.data.type === 'trash' || item.data.cost < LITTER_COST) &&
      !isSalvage(item, mob.room),
  );
  if (litter) getItem(mob, litter);
}

function gangMember(rivals: string): Special {
  return {
    idle(mob) {
      const rival = visibleCharacters(mob).find(
        (other) => other instanceof Mob && other.data.special === rivals,
      );
      if (!rival || rival.opponent) return;
      narrate({ actor: mob, victim: rival }, { room: '$n spots $N, and goes for $M.' });
      attack(mob, rival);
    },
  };
}

/** Robs its opponent, and runs. */
function mug(mob: Mob, victim: Character): void {
  if (victim.gold === 0 || !mob.world.dice.chance(PICKPOCKET_PERCENT)) return;
  narrate({ actor: mob, victim }, { victim: '$n slits your purse!', room: "$n slits $N's purse!" });
  liftGold(mob, victim);
  flee(mob);
}

const CLERIC = caster({
  'cause light': 0,
  blindness: 6,
  'cause serious': 7,
  curse: 12,
  flamestrike: 15,
  'dispel magic': 16,
  harm: 25,
});

const SPECIALS: ReadonlyMap<string, Special> = new Map<string, Special>([
  [
    'cast_mage',
    caster({
      'magic missile': 0,
      'chill touch': 3,
      blindness: 6,
      weaken: 7,
      'colour spray': 11,
      'energy drain': 15,
      fireball: 20,
      'acid blast': 30,
    }),
  ],
  ['cast_cleric', CLERIC],
  ['mayor', CLERIC],
  [
    'cast_undead',
    caster({ 'chill touch': 0, curse: 3, weaken: 6, blindness: 9, poison: 12, 'energy drain': 15, harm: 25 }),
  ],
  ['cast_judge', caster({ 'high explosive': 0 })],
  ['cast_adept', { idle: aidNovice }],
  ['breath_any', breather(BREATHS)],
  ...BREATHS.map((kind): [string, Special] => [`breath_${kind}`, breather([kind])]),
  ['guard', { idle: keepPeace }],
  ['executioner', { idle: keepPeace }],
  ['patrolman', { idle: keepPeace }],
  ['thief', { idle: pickPocket }],
  ['nasty', { fighting: mug }],
  ['troll_member', gangMember('ogre_member')],
  ['ogre_member', gangMember('troll_member')],
  ['poison', { fighting: bite }],
  ['fido', { idle: eatCorpse }],
  ['janitor', { idle: tidyUp }],
]);

export const SPECIAL_NAMES = [...SPECIALS.keys()];

function specialOf(mob: Mob): Special | undefined {
  const { special } = mob.data;
  const able = special !== undefined && !mob.gone && mob.position === 'standing' && !mob.master;
  return able ? SPECIALS.get(special) : undefined;
}

export function runSpecials(world: World): void {
  world.events.on('mob_turn', ({ mob }) => {
    const idle = specialOf(mob)?.idle;
    if (idle && !mob.opponent) attempt(mob, () => idle(mob));
  });
  world.events.on('fight_round', ({ character: mob, opponent }) => {
    if (!(mob instanceof Mob) || mob.opponent !== opponent) return;
    const fighting = specialOf(mob)?.fighting;
    if (fighting) attempt(mob, () => fighting(mob, opponent));
  });
}
