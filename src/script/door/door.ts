/** The one way from a script to the world. It checks the authority of the code's owner, charges, and notes for saving. */

import { Refusal } from '../../rules/refusal.ts';
import { ScriptError } from '../../vm/index.ts';
import { Area } from '../../world/area.ts';
import { Character } from '../../world/character.ts';
import { instanceOf } from '../../world/instance.ts';
import { Item, vaultOf } from '../../world/item.ts';
import { isImmortal } from '../../world/player.ts';
import { Room } from '../../world/room.ts';
import { PASSED_OVER, type Power, type Target, vaultObjection } from './authority.ts';
import { type Call, Departed, raise } from './call.ts';

const WORK_PER_ACTION = 50;
/** What a room may be told of costs about as much as a command, and more for each one present. */
const WORK_PER_PUBLIC_ACTION = 3000;
const WORK_PER_BYSTANDER = 150;

interface Terms {
  /** The power needed over each argument in turn. Any other character, item, room or area among them needs `change`. */
  needs?: readonly Power[];
  work?: number;
  /** The room of its first argument may be told of it. */
  isPublic?: boolean;
}

const isTarget = (value: unknown): value is Target =>
  value instanceof Character || value instanceof Item || value instanceof Room || value instanceof Area;

/** Staff obey their own scripts, their superiors', and a MUD-wide command that they have typed. */
function obeys({ script, activity, services }: Call, character: Character): boolean {
  if (!isImmortal(character) || character === activity.character) return true;
  return script.player !== undefined && character.trust < services.interpreter.trustOf(script.player);
}

function admits(call: Call, power: Power, target: Target): boolean {
  const objection = call.authority.objection(power, target, call.activity);
  if (objection !== undefined) return objection === PASSED_OVER ? false : raise(objection);
  return power !== 'command' || !(target instanceof Character) || obeys(call, target);
}

function publicWork(target: unknown): number {
  const room = target instanceof Character ? target.room : target instanceof Room ? target : undefined;
  return (
    WORK_PER_PUBLIC_ACTION + (room ? room.characters.length + room.items.length : 0) * WORK_PER_BYSTANDER
  );
}

/** The script may keep its record of the change where only its `saving` hook can find it. */
function noteActor({ script, world }: Call): void {
  script.hasActed = true;
  if (script.hears('saving')) world.journal.note(script.saveable);
}

/**
 * Puts a change behind the door. The result does nothing, and gives nothing, for a target that is passed over.
 * A rule's refusal becomes an error in the script.
 */
export function action<Args extends unknown[], Result>(
  { needs = [], work = WORK_PER_ACTION, isPublic }: Terms,
  change: (call: Call, ...args: Args) => Result,
): (call: Call, ...args: Args) => Result | undefined {
  return (call, ...args) => {
    const { journal } = call.world;
    const { question } = call.script.runner;
    if (question && needs[0] !== 'tell')
      raise(`${question} only gives an answer, and cannot change the game. Leave that to mud.after(0, ...)`);
    call.lua.charge(work + (isPublic ? publicWork(args[0]) : 0));
    for (let at = 0; at < args.length; at++) {
      const target = args[at];
      const power = needs[at] ?? 'change';
      if (target instanceof Room && target.gone && power !== 'tell')
        throw new Departed({
          name: instanceOf(target) ? `that copy of room ${target.vnum}` : `room ${target.vnum}`,
        });
      if (power === 'mention') continue;
      const objection = vaultObjection(call.authority, vaultOf(target));
      if (objection) raise(objection);
      if (!isTarget(target)) continue;
      if (!admits(call, power, target)) return undefined;
      if (power !== 'tell' && power !== 'enter' && !(target instanceof Area)) journal.note(target);
    }
    if (needs[0] !== 'tell') noteActor(call);
    try {
      return change(call, ...args);
    } catch (thrown) {
      throw thrown instanceof Refusal ? new ScriptError(thrown.reason) : thrown;
    }
  };
}

/** The same, for a rule that needs nothing but its own arguments. */
export function ruleAction<Args extends unknown[], Result>(terms: Terms, rule: (...args: Args) => Result) {
  return action(terms, (_call, ...args: Args) => rule(...args));
}
