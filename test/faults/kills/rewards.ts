import { evaluate } from '../../../src/tools/testing/evaluate.ts';
import { withContents } from '../../../src/world/item.ts';
import { type Pursuit, typeLines } from './pursuit.ts';

const [HERALD, MEDAL] = [3, 3];
/** More would fill the bots' hands, and stop them trading. */
const MOST_MEDALS = 3;

/** By the task log, in Lua. */
const MEDALS_DUE = `(require("task").finished("earn") or { times = 0 }).times
  - (require("task").finished("redeem") or { times = 0 }).times`;

/** One task pays a medal and another takes it back, so a bot must own just as many as its log says. */
export function rewards(): Pursuit {
  return {
    area: {
      mobs: { [HERALD]: { keywords: 'herald', short: 'a herald', flags: ['sentinel', 'noassist'] } },
      objects: { [MEDAL]: { keywords: 'medal', short: 'a medal' } },
      resets: [{ mob: HERALD, room: 1 }],
    },
    files: {
      'lua/tasks/earn.lua': `return {
        name = "Earn", giver = ${HERALD}, repeatable = true, reward = { item = ${MEDAL} },
        available = function() return ${MEDALS_DUE} < ${MOST_MEDALS} end,
        objectives = { { id = "oath", say = "ready" } },
      }`,
      'lua/tasks/redeem.lua': `return {
        name = "Redeem", giver = ${HERALD}, repeatable = true,
        objectives = { { id = "medal", possess = ${MEDAL} } },
      }`,
    },
    weight: 4,
    signs: [/You receive a medal/, /Task complete: Redeem/],
    act: (bot) =>
      typeLines(bot, [
        ['task accept earn', 'say ready', 'task finish earn'],
        ['task accept redeem', 'task finish redeem'],
      ]),

    audit: ({ world, game }, { items }) =>
      [...world.players.values()].flatMap((player) => {
        const corpses = items.filter(({ state }) => state.owner === player.name);
        const owned = withContents([...player.items, ...corpses]).filter(({ vnum }) => vnum === MEDAL).length;
        const due = Number(evaluate(game.scripting.states.of(player)!, MEDALS_DUE)[0]);
        if (owned === due) return [];
        return `${player.name} has a reward ${owned > due ? 'too many' : 'too few'}: ${owned} medals for ${due}`;
      }),
  };
}
