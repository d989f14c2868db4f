/** What lua/lib/testing.lua asks of the game. Each action checks its arguments, since a test passes them on as written. */
import * as z from 'zod';
import { checkValue, formatFault } from '../../content/schema-faults.ts';
import { LEVEL, SEXES } from '../../content/vocabulary.ts';
import { die } from '../../rules/combat/death.ts';
import { changeGold, receiveItem } from '../../rules/items/lifecycle.ts';
import { relocate } from '../../rules/movement/relocate.ts';
import { didYouMean } from '../../text/suggest.ts';
import type { HostValue } from '../../vm/index.ts';
import { PULSES } from '../../world/clock.ts';
import { Mob } from '../../world/mob.ts';
import { playerName } from '../../world/player.ts';
import type { Actor } from './actor.ts';
import { PASSWORD } from './driver.ts';
import { evaluate } from './evaluate.ts';
import { fail } from './results.ts';
import type { ScratchGame } from './scratch-game.ts';

const LONGEST_RUN = { days: 7, seconds: 7 * 24 * 60 * 60 };

type Results = HostValue[] | void; // eslint-disable-line @typescript-eslint/no-invalid-void-type
export type Action = (scratch: ScratchGame, request: Record<string, unknown>) => Promise<Results> | Results;

const vnum = z.int().min(1);
const seconds = z.number().min(0);

function action<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (scratch: ScratchGame, request: z.output<z.ZodObject<Shape>>) => ReturnType<Action>,
): Action {
  const schema = z.strictObject(shape);
  return (scratch, request) => {
    const { data, faults } = checkValue(schema, request);
    return run(scratch, data ?? fail(faults.map(formatFault).join(' ')));
  };
}

function playerAction<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (actor: Actor, request: z.output<z.ZodObject<Shape>>) => ReturnType<Action>,
): Action {
  return (scratch, { who, ...request }) => {
    const actor = scratch.actors.get(String(who)) ?? fail(`${who} belongs to another test.`);
    return action(shape, (_scratch, checked) => run(actor, checked))(scratch, request);
  };
}

function requireKnown(what: string, name: string | undefined, known: ReadonlyMap<string, unknown>): void {
  if (name !== undefined && !known.has(name.toLowerCase()))
    fail(`There is no ${what} "${name}".${didYouMean(name, known.keys())}`);
}

function waitUntil(scratch: ScratchGame, done: () => boolean, most: number): Promise<boolean> {
  if (scratch.world.clock.pulse / PULSES.second + most > LONGEST_RUN.seconds)
    fail(`A test may wait for ${LONGEST_RUN.days} days in all. game.skip moves the calendar at no cost.`);
  return scratch.waitUntil(done, most);
}

/** Lines are wrapped and indented, so any run of white space matches any other. */
function hasSeen(actor: Actor, text: string): boolean {
  const squeeze = (spaced: string) => spaced.replace(/\s+/g, ' ');
  return squeeze(actor.output).includes(squeeze(text));
}

const sought = z.string().min(1);

export const ACTIONS: Record<string, Action> = {
  player: action(
    {
      name: z.string(),
      class: z.string().optional(),
      race: z.string().optional(),
      sex: z.enum(SEXES).optional(),
      level: z.int().min(1).max(LEVEL.maximum).optional(),
      trust: z.int().min(0).max(LEVEL.maximum).optional(),
      room: vnum.optional(),
    },
    async (scratch, { name: given, trust = 0, room, ...options }) => {
      const name = playerName(given) ?? fail(`"${given}" cannot be a name. Use 3 to 12 letters.`);
      if (scratch.actors.has(name)) fail(`There is already a player called ${name}.`);
      requireKnown('class', options.class, scratch.world.rulebook.classes);
      requireKnown('race', options.race, scratch.world.rulebook.races);
      const { player } = await scratch.addActor(name, options);
      player.update({ trust });
      if (room) relocate(player, scratch.driver.room(room));
      return [name];
    },
  ),
  wait: action({ seconds }, async (scratch, { seconds }) => {
    scratch.transcript.remark(`waiting ${seconds} s`);
    await waitUntil(scratch, () => false, seconds);
  }),
  skip: action({ seconds }, ({ driver }, { seconds }) => driver.skip(seconds * 1000)),
  restart: action({}, (scratch) => scratch.restart()),
  spawn: action(
    { mob: vnum, room: vnum },
    ({ driver }, { mob, room }) => void driver.spawn(mob, driver.room(room)),
  ),
  place: action(
    { object: vnum, room: vnum },
    ({ driver }, { object, room }) => void driver.make(object, driver.room(room)),
  ),
  mud_lua: action({ code: z.string() }, ({ driver }, { code }) =>
    evaluate(driver.game.scripting.states.mud ?? fail('The MUD has no Lua state.'), code),
  ),

  posts: action({ endpoint: z.string() }, ({ driver: { game } }, { endpoint }) => {
    const queue = game.outbox.queues.get(endpoint) ?? fail(`The settings name no endpoint "${endpoint}".`);
    const bodies = [...queue.posts.values()].map(({ body }) => body);
    game.outbox.clear(queue);
    return [bodies];
  }),
  request: action({ name: z.string(), body: z.string() }, async ({ driver }, request) => {
    const { status, body } = await driver.game.scripting.answer(request);
    return [status, body];
  }),

  type: playerAction(
    { line: z.string().regex(/^[^\r\n]*$/, 'should be one line') },
    async (actor, { line }) => {
      await actor.type(line);
    },
  ),
  output: playerAction({}, (actor) => [actor.output]),
  has_seen: playerAction({ text: sought, seconds }, async (actor, { text, seconds }) => [
    await waitUntil(actor.scratch, () => hasSeen(actor, text), seconds),
  ]),
  quit: playerAction({}, (actor) => actor.quit()),
  delete: playerAction({}, async (actor) => {
    for (const line of ['delete', PASSWORD]) await actor.type(line);
    if (actor.playing) fail(`${actor.name} could not be deleted: ${actor.output.trim()}`);
    actor.scratch.actors.delete(actor.name);
  }),
  login: playerAction({}, (actor) => actor.login()),
  lua: playerAction({ code: z.string() }, (actor, { code }) => actor.evaluate(code)),
  task: playerAction({ verb: z.enum(['state', 'skip']), id: z.string() }, (actor, { verb, id }) =>
    actor.evaluate(`require "task.testing"("${verb}", string.char(${Buffer.from(id).join()}))`),
  ),
  count: playerAction({ object: vnum }, (actor, { object }) => [actor.count(object)]),
  go: playerAction({ room: vnum }, (actor, { room }) => {
    actor.output = '';
    const shared = actor.scratch.driver.room(room);
    relocate(actor.player, actor.player.room.zone.counterpart(shared) ?? shared);
  }),
  give: playerAction({ object: vnum }, ({ scratch, player }, { object }) =>
    receiveItem(player, scratch.driver.make(object, player)),
  ),
  give_gold: playerAction({ coins: z.int() }, ({ player }, { coins }) => changeGold(player, coins, 'staff')),
  slay: playerAction({ mob: vnum }, ({ player }, { mob }) => {
    const victim = player.room.characters.find((other) => other instanceof Mob && other.vnum === mob);
    die(victim ?? fail(`There is no mob ${mob} in room ${player.room.vnum}.`), player);
  }),
};
