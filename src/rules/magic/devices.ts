/** Potions, pills, scrolls, wands and staves. */
import type { ItemType } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import type { World } from '../../world/world.ts';
import { requireUsable } from '../items/equipment.ts';
import { consumeItem } from '../items/lifecycle.ts';
import { narrate } from '../narration.ts';
import { attempt, refuse } from '../refusal.ts';
import { hasSight } from '../sight.ts';
import { lag } from '../skills/exertion.ts';
import { succeeds } from '../skills/proficiency.ts';
import { castFreely, type NamedAbility, requireMagic, spellCalled, takeEffect } from './casting.ts';
import { poison } from './poison.ts';
import { type Aim, victimsOf } from './targeting.ts';

function spellsOf(user: Character, item: Item): NamedAbility[] {
  return (item.data.spells ?? []).flatMap((name) => spellCalled(user, name) ?? []);
}

function levelOf({ data, state }: Item): number {
  return Math.max(1, data.spell_level ?? state.level);
}

/** Casts an item's spells on the one who swallowed it, harmful or not. */
function digest(actor: Character, item: Item): void {
  const spells = spellsOf(actor, item);
  if (spells.length === 0) actor.send('Nothing happens.');
  for (const { name, ability } of spells) {
    if (!actor.gone) takeEffect(ability, { actor, victim: actor, name, level: levelOf(item), magical: true });
  }
}

/** Refuses unless one of its spells has a target, so that a slip of the finger wastes nothing. */
function requireTarget(actor: Character, item: Item, aim: Aim): void {
  const [first] = spellsOf(actor, item);
  if (first) victimsOf(actor, first.ability, aim);
}

const DEVICE_SKILLS: Partial<Record<ItemType, string>> = {
  scroll: 'scrolls',
  wand: 'wands',
  staff: 'staves',
};
const UNTRAINED_PERCENT = 20;

/** Only in a game that has a skill for the device. */
function fumbles(actor: Character, item: Item): boolean {
  const skill = DEVICE_SKILLS[item.data.type];
  if (!skill || !actor.world.rulebook.skills.has(skill)) return false;
  return !succeeds(actor, skill) && !actor.world.dice.chance(UNTRAINED_PERCENT);
}

function release(actor: Character, item: Item, aimsOf: (spell: NamedAbility) => Aim[]): void {
  if (fumbles(actor, item)) return actor.send('You fumble it, and the magic fizzles out.');
  const spells = spellsOf(actor, item);
  if (spells.length === 0) actor.send('Nothing happens.');
  for (const spell of spells) {
    for (const aim of aimsOf(spell)) attempt(actor, () => castFreely(actor, spell.name, levelOf(item), aim));
  }
}

function requireDevice(actor: Character, item: Item): void {
  requireUsable(actor, item);
  requireMagic(actor);
}

export function quaff(actor: Character, item: Item): void {
  if (item.data.type !== 'potion') refuse(`${item.name} is not a potion.`);
  requireDevice(actor, item);
  narrate({ actor, item }, { actor: 'You quaff $p.', room: '$n quaffs $p.' });
  if (actor.opponent) lag(actor, 1);
  consumeItem(actor.world, item, 'consumed');
  digest(actor, item);
  actor.world.events.emit('used', { character: actor, item, verb: 'quaff' });
}

export function recite(actor: Character, item: Item, aim: Aim): void {
  if (item.data.type !== 'scroll') refuse(`${item.name} is not a scroll.`);
  if (!hasSight(actor)) refuse('You cannot see to read.');
  requireDevice(actor, item);
  requireTarget(actor, item, aim);
  narrate({ actor, item }, { actor: 'You recite $p, and it turns to ash.', room: '$n recites $p.' });
  lag(actor, 1);
  consumeItem(actor.world, item, 'consumed');
  release(actor, item, () => [aim]);
  actor.world.events.emit('used', { character: actor, item, verb: 'recite' });
}

function spendCharge(
  actor: Character,
  item: Item,
  verb: string,
  aimsOf: (spell: NamedAbility) => Aim[],
): void {
  const charges = (item.state.charges ?? 1) - 1;
  item.change({ charges });
  lag(actor, 1);
  release(actor, item, aimsOf);
  actor.world.events.emit('used', { character: actor, item, verb });
  if (charges > 0 || item.gone) return;
  narrate({ actor, item }, { actor: '$p crumbles, its power spent.', room: "$p crumbles in $n's hand." });
  consumeItem(actor.world, item, 'consumed');
}

export function requireHeld(actor: Character, type: 'wand' | 'staff'): Item {
  const item =
    actor.equipment.find(({ data }) => data.type === type) ?? refuse(`You are not holding a ${type}.`);
  if (item.state.charges === 0) refuse(`${item.name} has no power left.`);
  requireDevice(actor, item);
  return item;
}

export function zap(actor: Character, item: Item, aim: Aim): void {
  requireTarget(actor, item, aim);
  narrate({ actor, item }, { actor: 'You point $p.', room: '$n points $p.' });
  spendCharge(actor, item, 'zap', () => [aim]);
}

/** A staff's spell falls on every enemy present, or on all of the group. */
export function brandish(actor: Character, item: Item): void {
  const aimsOf = ({ ability }: NamedAbility): Aim[] => {
    if (ability.target !== 'enemy' && ability.target !== 'ally') return [{}];
    const target = ability.target === 'enemy' ? 'enemies' : 'group';
    return victimsOf(actor, { ...ability, target }, {}).map((victim) => ({ victim }));
  };
  const aims = new Map(spellsOf(actor, item).map((spell) => [spell.name, aimsOf(spell)]));
  narrate({ actor, item }, { actor: 'You brandish $p.', room: '$n brandishes $p.' });
  spendCharge(actor, item, 'brandish', ({ name }) => aims.get(name) ?? []);
}

export function digestMeals(world: World): void {
  world.events.on('used', ({ character, item, verb }) => {
    if ((verb !== 'eat' && verb !== 'drink') || character.gone) return;
    if (item.state.poisoned) poison(character, levelOf(item));
    if (item.data.type === 'pill') digest(character, item);
  });
}
