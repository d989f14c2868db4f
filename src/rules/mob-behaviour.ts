import { PULSES } from '../world/clock.ts';
import { Mob } from '../world/mob.ts';
import { isImmortal, Player } from '../world/player.ts';
import type { Exit } from '../world/room.ts';
import type { World } from '../world/world.ts';
import type { Zone } from '../world/zone.ts';
import { attack } from './combat/attack.ts';
import { isSalvage } from './instances/salvage.ts';
import { getItem } from './items/carrying.ts';
import { obstacle, walk } from './movement/walking.ts';
import { attempt } from './refusal.ts';
import { canSee, isOutdoors, visibleItems } from './sight.ts';

const WANDER_PERCENT = 12;
const SCAVENGE_PERCENT = 20;
/** Long enough for a player to see what is in the room, and to run straight through. */
const AMBUSH_PULSES = 3;

function isIdle(mob: Mob): boolean {
  return !mob.gone && !mob.opponent && !mob.master && !mob.astray && mob.position === 'standing';
}

function pickFight(mob: Mob): void {
  if (!mob.is('aggressive') || !isIdle(mob) || mob.room.is('safe')) return;
  const prey = mob.room.characters.filter(
    (other) =>
      other instanceof Player &&
      other.link &&
      !isImmortal(other) &&
      canSee(mob, other) &&
      !(mob.is('wimpy') && other.awake),
  );
  const victim = mob.world.dice.pick(prey);
  if (victim) attempt(mob, () => attack(mob, victim));
}

function mayWander(mob: Mob, exit: Exit): boolean {
  const to = mob.world.destination(exit);
  if (!to || exit.state !== 'open' || to.is('nomob') || to.is('death') || obstacle(mob, exit)) return false;
  if (mob.is(isOutdoors(to) ? 'indoors' : 'outdoors')) return false;
  return !mob.is('stayarea') || to.area === mob.room.area;
}

function wander(mob: Mob): void {
  const { dice } = mob.world;
  if (!mob.wanders || !isIdle(mob) || !dice.chance(WANDER_PERCENT)) return;
  const exit = dice.pick(mob.room.exits);
  if (exit && mayWander(mob, exit)) attempt(mob, () => walk(mob, exit));
}

function scavenge(mob: Mob): void {
  if (mob.room.is('storeroom')) return;
  if (!mob.is('scavenger') || !isIdle(mob) || !mob.world.dice.chance(SCAVENGE_PERCENT)) return;
  const loot = visibleItems(mob, mob.room.items).filter(
    (item) => !item.is('notake') && item.data.cost > 0 && !isSalvage(item, mob.room),
  );
  const [best] = loot.sort((a, b) => b.data.cost - a.data.cost);
  if (best) attempt(mob, () => getItem(mob, best));
}

function takeTurn(mob: Mob): void {
  if (mob.gone) return;
  mob.world.events.emit('mob_turn', { mob });
  pickFight(mob);
  scavenge(mob);
  wander(mob);
}

/** Mobs act only in areas that hold a player, so an empty world costs nothing. */
export function animateMobs(world: World): void {
  const awake = new Set<Zone>();

  function wake(zone: Zone): void {
    awake.add(zone);
    const timer = world.clock.every(1, () => {
      if (zone.players.size === 0) {
        timer.cancel();
        awake.delete(zone);
        return;
      }
      const phase = world.clock.pulse % PULSES.mobile;
      const due: Mob[] = [];
      for (const mob of zone.mobs) if (mob.id % PULSES.mobile === phase) due.push(mob);
      due.forEach(takeTurn);
    });
  }

  world.events.on('entered_room', ({ character }) => {
    const { room } = character;
    if (!(character instanceof Player) || character.gone) return;
    if (!awake.has(room.zone)) wake(room.zone);
    for (const mob of room.characters) {
      if (mob instanceof Mob && mob.is('aggressive')) world.clock.after(AMBUSH_PULSES, () => pickFight(mob));
    }
  });
}
