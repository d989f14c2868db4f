/** The commands of the packaged plug-ins, in a game where a few players have used them and in one where thousands have. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { relocate } from '../src/rules/movement/relocate.ts';
import type { Player } from '../src/world/player.ts';
import { botName } from './support/bot.ts';
import { generatedGame } from './support/folders.ts';
import { LocalGame } from './support/local-game.ts';
import { busyMs, median } from './support/measure.ts';
import { heading, report, tabulateWorst } from './support/report.ts';

const [FEW, MANY] = [20, 2000];
const ROUNDS = 7;
/** The generated world has a room, a drover and a sword of this vnum. */
const VNUM = 12;
const MEMBERS_PER_CLAN = 200;
const PLUGINS = {
  auction: { auctioneers: [VNUM] },
  bank: { bankers: [VNUM] },
  clans: { lodge: VNUM, fee: 0, least_level: 1 },
  crafting: { recipes: { blade: { makes: VNUM, needs: { [VNUM]: 1 } } } },
  post: { clerks: [VNUM] },
};

/** In order, each with what shows that it worked. `$` stands for the last number that was shown. */
const LINES: [line: string, answer: RegExp][] = [
  ['deposit all.sword', /sword/],
  ['balance', /in the bank/],
  ['withdraw all.sword', /sword/],
  ['clan deposit all.sword', /sword/],
  ['clan vault', /Coins in the vault/],
  ['clan withdraw all.sword', /sword/],
  ['clan roster', /leader/],
  ['clan list', /who is in one/],
  [`clan rank ${botName(0)} officer`, /now ranked/],
  ['clantalk Good evening.', /Good evening/],
  ['who', /\[Clan/],
  ['auction', /min left/],
  ['auction sell sword 10', /offers lot (\d+)/],
  ['auction show $', /least bid/],
  ['auction cancel $', /unsold/],
  [`post send ${botName(1)} sword`, /You send/],
  ['post', /On its way/],
  ['craft blade', /You make/],
];

/** Each player has an account, a parcel and a clan, and a tenth of them a lot at the auction. */
async function timeLines(count: number): Promise<number[]> {
  const local = new LocalGame(generatedGame({ format: 'yaml', rooms: count }), PLUGINS);
  const counter = local.room(VNUM);
  const connection = await local.login('Actor');
  const { player: actor } = connection;
  relocate(actor, counter);
  local.spawn(VNUM, counter);
  let leader: Player = actor;
  local.type(leader, 'clan found Clan Actor');
  for (let index = 0; index < count - 1; index++) {
    const player = local.enter(botName(index), counter);
    local.supply(player, VNUM, 4);
    if ((index + 1) % MEMBERS_PER_CLAN === 0) local.type((leader = player), `clan found Clan ${player.name}`);
    local.type(leader, `clan invite ${player.name}`);
    local.type(player, `clan join Clan ${leader.name}`);
    local.type(player, 'deposit sword');
    local.type(player, `post send ${botName(Math.max(0, index - 1))} sword`);
    if (index % 10 === 9) local.type(player, 'auction sell sword 10');
    relocate(player, local.room(1 + index));
  }
  actor.update({ pageLength: 0 });

  const times = LINES.map((): number[] => []);
  let number = '';
  for (let round = 0; round < ROUNDS; round++) {
    local.supply(actor, VNUM, 20 - actor.items.filter(({ vnum }) => vnum === VNUM).length);
    for (const [index, [line, answer]] of LINES.entries()) {
      await nextTurn();
      connection.read();
      times[index]?.push(busyMs(() => local.type(actor, line.replace('$', number))));
      const shown = connection.read();
      const found = answer.exec(shown);
      if (!found) throw new Error(`"${line}" did not work: ${shown}`);
      number = found[1] ?? number;
    }
  }
  await local.stop();
  return times.map(median);
}

const [few, many] = [await timeLines(FEW), await timeLines(MANY)];
heading(`${LINES.length} lines`);
tabulateWorst(
  [`${FEW} players, ms`, `${MANY} players, ms`],
  LINES.map(([line], index) => [line, few[index] ?? NaN, many[index] ?? NaN]),
);
report('The median line among many players', median(many), 'ms');
