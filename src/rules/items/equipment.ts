import { outlook, WEAR_SLOTS, type WearSlot } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import { BROKEN, type Item } from '../../world/item.ts';
import { setSlot } from '../../world/placement.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { rulesOf } from '../families/index.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { consumeItem } from './lifecycle.ts';

/** Where one thing may be worn over another. */
const LAYERED: readonly WearSlot[] = ['body', 'legs', 'feet', 'hands', 'arms', 'about', 'waist'];

const IN_HAND: readonly WearSlot[] = ['wield', 'dual_wield', 'shield'];

/** How each slot reads after "wear it". `$s` is the wearer's "his", or "your". */
export const SLOT_PHRASES: Record<WearSlot, string> = {
  light: 'as a light',
  finger1: 'on $s left hand',
  finger2: 'on $s right hand',
  neck1: 'around $s neck',
  neck2: 'around $s neck',
  body: 'on $s body',
  head: 'on $s head',
  legs: 'on $s legs',
  feet: 'on $s feet',
  hands: 'on $s hands',
  arms: 'on $s arms',
  shield: 'as a shield',
  about: 'about $s shoulders',
  waist: 'around $s waist',
  wrist1: 'on $s left wrist',
  wrist2: 'on $s right wrist',
  wield: 'as a weapon',
  hold: 'in $s hand',
  dual_wield: 'as a second weapon',
  ears: 'on $s ears',
  eyes: 'over $s eyes',
  missile_wield: 'ready to shoot',
  back: 'on $s back',
  face: 'on $s face',
  ankle1: 'on $s left ankle',
  ankle2: 'on $s right ankle',
  float: 'at $s side, afloat',
};

export function slotsFor(item: Pick<Item, 'data'>): WearSlot[] {
  if (item.data.type === 'light') return ['light'];
  return item.data.wear.flatMap((place) => WEAR_SLOTS.filter((slot) => slot.replace(/\d$/, '') === place));
}

/** What must come off a slot before the item can go on it. */
function inTheWay(character: Character, { data: { layers = 0 } }: Item, slot: WearSlot): Item[] {
  const worn = character.items.filter((other) => other.slot === slot);
  if (!LAYERED.includes(slot)) return worn;
  return worn.filter(({ data: { layers: under } }) => !under || under > layers || (under & layers) !== 0);
}

export function freeSlot(character: Character, item: Item): WearSlot | undefined {
  return slotsFor(item).find((slot) => inTheWay(character, item, slot).length === 0);
}

export function requireUsable(actor: Character, item: Item): void {
  if (!(actor instanceof Player) || isImmortal(actor)) return;
  const level = item.state.level - rulesOf(actor).levelAllowance;
  if (actor.level < level) refuse(`You must be level ${level} to use ${item.name}.`);
  const { class: calling } = actor.profile;
  if (item.data.barred_classes?.some((barred) => barred.toLowerCase() === calling))
    refuse(`No ${calling} can use ${item.name}.`);
  if (item.is(`anti_${outlook(actor.alignment)}`)) {
    actor.world.events.postpone('recoiled', { character: actor, item });
    refuse(`${item.name} recoils from one such as you.`);
  }
  if ((item.state.wear ?? 0) >= BROKEN) refuse(`${item.name} is broken, and must be repaired first.`);
}

/** A two-handed weapon leaves no hand for a shield or a second weapon, unless its wielder is large. */
function requireHands(actor: Character, item: Item, slot: WearSlot): void {
  if (!(actor instanceof Player) || !IN_HAND.includes(slot)) return;
  if (actor.world.rulebook.races.get(actor.profile.race)?.large) return;
  for (const other of actor.equipment) {
    if (other.slot === slot || !IN_HAND.some((hand) => hand === other.slot)) continue;
    if (item.is('two_handed')) refuse(`${item.name} takes both hands. Remove ${other.name} first.`);
    if (other.is('two_handed')) refuse(`You need both hands for ${other.name}.`);
  }
}

function wearTemplates(slot: WearSlot) {
  if (slot === 'wield') return { actor: 'You wield $p.', room: '$n wields $p.' };
  const verb = slot === 'hold' || slot === 'light' ? 'hold' : 'wear';
  const phrase = SLOT_PHRASES[slot];
  return { actor: `You ${verb} $p ${phrase.replace('$s', 'your')}.`, room: `$n ${verb}s $p ${phrase}.` };
}

/** Takes off whatever is in the way. */
export function wearItem(
  actor: Character,
  item: Item,
  slot = freeSlot(actor, item) ?? slotsFor(item)[0],
): void {
  if (!slot) refuse(`You cannot wear ${item.name}.`);
  requireUsable(actor, item);
  requireHands(actor, item, slot);
  for (const replaced of inTheWay(actor, item, slot)) if (replaced.slot) removeItem(actor, replaced);
  if (item.holder !== actor || inTheWay(actor, item, slot).length > 0) return;
  setSlot(item, slot);
  narrate({ actor, item }, wearTemplates(slot));
  actor.world.events.emit('wore', { character: actor, item });
}

export function removeItem(actor: Character, item: Item): void {
  if (item.is('noremove')) refuse(`${item.name} will not come off.`);
  setSlot(item, undefined);
  narrate({ actor, item }, { actor: 'You stop using $p.', room: '$n stops using $p.' });
  actor.world.events.emit('took_off', { character: actor, item });
}

const WARNING_HOURS = 2;

/** A light burns only while a player holds it. */
export function burnLights(world: World): void {
  world.events.on('ticked', ({ player: actor }) => {
    const item = actor.worn('light');
    if (!item?.state.hours || !actor.link) return;
    if (item.state.hours === WARNING_HOURS + 1) narrate({ actor, item }, { actor: '$p is burning low.' });
    if (item.state.hours > 1) {
      item.change({ hours: item.state.hours - 1 });
      return;
    }
    narrate({ actor, item }, { actor: '$p gutters and goes out.', room: '$p gutters and goes out.' });
    consumeItem(world, item, 'consumed');
  });
}
