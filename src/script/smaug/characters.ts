import { groupOf } from '../../rules/groups/membership.ts';
import { capitalise } from '../../text/words.ts';
import { type HostResult, results } from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { type ApiFunction, declare, type Topic } from '../door/declare.ts';
import { handleOf } from '../objects/handles.ts';
import { callingOf } from '../objects/properties.ts';
import { POSITION_NUMBERS, positionName } from './numbers.ts';
import { characterInfo } from './tables.ts';
import { requiredWho, room, who } from './targets.ts';

/** A function that tells one thing about someone, and gives nothing if they are not found. */
function fact(name: string, returns: string, doc: string, tell: (who: Character) => HostResult): ApiFunction {
  return declare({ name, params: { who }, returns, doc, run: (_call, { who }) => who && tell(who) });
}

function namesAndHandles(characters: readonly Character[]) {
  return results(
    characters.map(({ name }) => name),
    characters.map(handleOf),
  );
}

export const characters: Topic = {
  title: 'Characters',
  functions: [
    fact('character_info', 'mud.CharacterInfo?', 'A copy of the facts about someone.', characterInfo),
    fact('char_name', 'string?', "A player's name, or a mob's keywords.", ({ keywords }) => keywords),
    fact('level', 'integer?', "Someone's level.", ({ level }) => level),
    fact('class', 'string?', 'Someone\'s class, such as "Warrior".', (who) =>
      capitalise(callingOf(who, 'class') ?? 'none'),
    ),
    fact('race', 'string?', 'Someone\'s race, such as "Human".', (who) =>
      capitalise(callingOf(who, 'race') ?? 'none'),
    ),
    fact('room', 'integer?', "The vnum of someone's room.", (who) => who.room.vnum || undefined),
    fact(
      'position',
      'string?, integer?',
      '"sleeping" and 4, "resting" and 6, "sitting" and 8, "fighting" and 9, or "standing" and 12.',
      (who) => results(positionName(who), POSITION_NUMBERS[positionName(who)]),
    ),
    fact('npc', 'boolean?', 'Whether someone is a mob.', (who) => who instanceof Mob),
    fact('immortal', 'boolean?', 'Whether someone is staff.', isImmortal),
    fact('character', 'mud.Character?', 'The live object for someone.', handleOf),
    fact(
      'group',
      'string[]?, mud.Character[]?',
      "The members of someone's group, leader first, wherever they are. One who is in no group is a group of one.",
      (who) => namesAndHandles(groupOf(who)),
    ),
    declare({
      name: 'char_exists',
      params: { who },
      returns: 'boolean',
      doc: 'Whether someone can be found.',
      run: (_call, { who }) => who !== undefined,
    }),
    declare({
      name: 'fighting',
      params: { who: requiredWho },
      returns: 'boolean',
      doc: 'Whether someone is in a fight. Raises if they are not found.',
      run: (_call, { who }) => who.opponent !== undefined,
    }),
    declare({
      name: 'players_in_game',
      returns: 'string[], mud.Character[]',
      doc: 'Every player in the game, seen or unseen.',
      run: (call) => namesAndHandles(call.seen(call.world.players.values())),
    }),
    declare({
      name: 'players_in_room',
      params: { room },
      returns: 'string[]?, mud.Character[]?',
      doc: 'The players in a room, seen or unseen.',
      run: (call, { room }) =>
        room && namesAndHandles(call.seen(room.characters.filter((one) => one instanceof Player))),
    }),
    declare({
      name: 'mobs_in_room',
      params: { room },
      returns: 'integer[]?, mud.Character[]?',
      doc: 'The vnum of each mob in a room, and its live object.',
      run(_call, { room }) {
        const mobs = room?.characters.filter((character) => character instanceof Mob);
        return (
          mobs &&
          results(
            mobs.map(({ vnum }) => vnum),
            mobs.map(handleOf),
          )
        );
      },
    }),
  ],
};
