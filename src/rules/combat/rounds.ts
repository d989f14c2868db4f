import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { rulesOf } from '../families/index.ts';
import { controllerOf, groupOf } from '../groups/membership.ts';
import { narrate } from '../narration.ts';
import { attempt, refuse } from '../refusal.ts';
import { replenish } from '../regeneration.ts';
import { canSee } from '../sight.ts';
import { attack, strikeForRound } from './attack.ts';
import { protectionOf } from './protection.ts';

const KIN_ASSIST_PERCENT = 25;

function recover(mob: Mob): void {
  const amount = rulesOf(mob).recoveryInFight?.(mob);
  if (amount) replenish(mob, 'hit', Math.floor(amount) + Number(mob.world.dice.chance((amount % 1) * 100)));
}

function fightRound(character: Character): void {
  const { opponent } = character;
  if (!opponent) return;
  if (character.position !== 'standing') {
    character.position = 'standing';
    narrate({ actor: character }, { actor: 'You scramble to your feet.', room: '$n scrambles to $s feet.' });
    return;
  }
  if (character instanceof Mob) recover(character);
  strikeForRound(character, opponent);
}

export function assist(helper: Character, friend: Character): void {
  const foe = friend.opponent ?? refuse(`${friend.name} is not fighting anyone.`);
  const reason = protectionOf(foe, helper);
  if (reason) refuse(reason);
  narrate(
    { actor: helper, victim: friend },
    { actor: "You join $N's fight.", victim: '$n joins your fight.', room: "$n joins $N's fight." },
  );
  attack(helper, foe);
}

/** A fighter's group and pets, and for a mob that fights a player's side, perhaps others of its kind. */
function wouldBeHelpers(fighter: Character, foe: Character): Character[] {
  const controller = controllerOf(fighter);
  const party = groupOf(controller).filter(
    (member) => !(member instanceof Player) || member.profile.autoassist,
  );
  const thralls = controller.followers.filter((follower) => follower.affectedBy('charm'));
  if (!(controller instanceof Mob && controllerOf(foe) instanceof Player)) return [...party, ...thralls];
  const kin = fighter.room.characters.filter(
    (other) =>
      other instanceof Mob &&
      other.prototype === controller.prototype &&
      !other.opponent &&
      !other.master &&
      !other.is('noassist') &&
      fighter.world.dice.chance(KIN_ASSIST_PERCENT),
  );
  return [...party, ...thralls, ...kin];
}

function callForHelp(fighter: Character): void {
  const foe = fighter.opponent;
  if (!foe) return;
  for (const helper of wouldBeHelpers(fighter, foe)) {
    if (helper.opponent || helper.room !== fighter.room || helper.position !== 'standing') continue;
    if (fighter.opponent === foe && canSee(helper, foe) && !protectionOf(foe, helper))
      attempt(helper, () => assist(helper, fighter));
  }
}

export function runCombatRounds(world: World): void {
  const fighters = new Set<Character>();
  world.events.on('fight_started', ({ character }) => fighters.add(character));
  world.clock.every(PULSES.round, () => {
    world.clock.spread(fighters, PULSES.round, (character) => {
      if (character.opponent) world.events.emit('fight_round', { character, opponent: character.opponent });
      fightRound(character);
      callForHelp(character);
      if (!character.opponent) fighters.delete(character);
    });
  });
}
