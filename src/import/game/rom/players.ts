import type { Position } from '../../../content/vocabulary.ts';
import { ITEM_TEXTS } from '../items.ts';
import { textKeys } from '../keyed-file.ts';
import type { PlayerFormat } from '../old-server.ts';
import { COMMON_TEXTS } from '../player-file.ts';
import { hasBit } from '../source.ts';

const COMM_BITS = { brief: 12, noChannels: 22 };
const POSITIONS: Record<number, Position> = { 4: 'sleeping', 5: 'resting', 6: 'sitting' };
const SILVER_PER_GOLD = 100;
const FREE_POINTS = 40;

/** Each creation point past the free ones adds 50 to a level, and that doubles with every twenty of them. */
function levelCost(points: number, percent: number): number {
  if (points < FREE_POINTS) return 1000 * Math.floor(percent / 100);
  const [doublings, rest] = [Math.floor((points - FREE_POINTS) / 20), (points - FREE_POINTS) % 20];
  return Math.floor((2 ** Math.min(doublings, 20) * (1000 + 50 * rest) * percent) / 100);
}

export const ROM_PLAYERS: PlayerFormat = {
  texts: textKeys(`${COMMON_TEXTS} lnd race alias`, ITEM_TEXTS.double),
  optionBits: {
    autoassist: 2,
    autoloot: 4,
    autosac: 5,
    autogold: 6,
    autosplit: 7,
    holylight: 13,
    logged: 22,
    frozen: 24,
  },
  deniedBit: 23,
  attributes: 5,
  hungerColumn: 3,
  durationPerTick: 1,
  petsHaveItems: false,
  coins: (player) => (player.number('gold') ?? 0) * SILVER_PER_GOLD + (player.number('silv', 'silver') ?? 0),
  createdAt: (player) => 1000 * Math.max(0, player.number('id') ?? 0),
  position: (_source, number) => POSITIONS[number],
  race({ tree, numbering }, player, classNumber) {
    const race = tree.name(player.phrase('race') ?? 'human');
    const percent = numbering.levelCosts.get(race)?.[classNumber] || 100;
    return { race, experienceBase: levelCost(player.number('pnts', 'points') ?? 0, percent) };
  },
  otherAffects: () => [],
  // ROM works all else out afresh at each login.
  ownStats(_source, player, { max_hit, max_mana, max_move }) {
    const own = player.numbers(3, 'hmvp', 'hpmanamoveperm') ?? [];
    return { max_hit: own[0] || max_hit, max_mana: own[1] || max_mana, max_move: own[2] || max_move };
  },
  preferences: (player) => ({
    brief: hasBit(player.bits('comm'), COMM_BITS.brief),
    silenced: hasBit(player.bits('comm'), COMM_BITS.noChannels),
    pvp: Boolean(player.text('clan')),
    wizinvis: player.number('invi') ?? 0,
  }),
};
