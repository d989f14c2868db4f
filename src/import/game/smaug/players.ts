import { ATTRIBUTES, STATS } from '../../../content/vocabulary.ts';
import type { Affect, Stats } from '../../../world/character.ts';
import { influenceOf, ROUNDS_PER_TICK, savedAffects } from '../influences.ts';
import { ITEM_TEXTS } from '../items.ts';
import { type Block, textKeys } from '../keyed-file.ts';
import type { Maxima, PlayerFormat } from '../old-server.ts';
import { COMMON_TEXTS } from '../player-file.ts';
import { hasBit, type OldGameSource } from '../source.ts';

const BITS = { wizinvis: 13, deadly: 1 };
const STYLES = ['berserk style', 'aggressive style', undefined, 'defensive style', 'evasive style'];
/** What a new character has. */
const UNSAVED_MENTAL_STATE = -10;

/** Each ten points of a troubled mind cost one of hitroll, and about two of them mend in a tick. */
function unrest(player: Block): Affect[] {
  const trouble = Math.abs(player.number('mentalstate') ?? UNSAVED_MENTAL_STATE);
  if (trouble < 10) return [];
  const modifiers = { hitroll: -Math.floor(trouble / 10) };
  return [{ source: 'unrest', level: 1, ticks: Math.ceil((trouble - 9) / 2), modifiers }];
}

/** SMAUG takes equipment off to save, and leaves spells on. */
function ownStats(source: OldGameSource, player: Block, maxima: Maxima): Partial<Stats> {
  const [armor = 100, hitroll = 0, damroll = 0] = ['armor', 'hitroll', 'damroll'].map((key) =>
    player.number(key),
  );
  const own: Partial<Stats> = { ...maxima, armor, hitroll, damroll };
  const spells = savedAffects(player);
  const { modifiers } = influenceOf(source, spells);
  for (const stat of STATS) if (own[stat] !== undefined) own[stat] -= modifiers[stat] ?? 0;
  const throws = player.numbers(5, 'savingthrows') ?? [];
  const bySpells = spells.filter(({ location }) => source.dialect.tables.applies[location] === 'saves');
  const total = [...throws, ...bySpells.map(({ modifier }) => -modifier)].reduce((sum, one) => sum + one, 0);
  return { ...own, saves: throws.length > 0 ? Math.round(total / throws.length) : 0 };
}

export const SMAUG_PLAYERS: PlayerFormat = {
  texts: textKeys(
    `${COMMON_TEXTS} short long longdescr rank bestowments homepage bio authedby fprompt ignored council deity guild
     homeowner helled sender date to subject text`,
    `${ITEM_TEXTS.double} alias`,
  ),
  optionBits: {
    autoloot: 4,
    autosac: 5,
    brief: 8,
    holylight: 12,
    silenced: 15,
    logged: 19,
    frozen: 21,
    autogold: 29,
  },
  deniedBit: 20,
  attributes: ATTRIBUTES.length,
  hungerColumn: 1,
  durationPerTick: ROUNDS_PER_TICK,
  petsHaveItems: true,
  coins: (player) => player.number('gold') ?? 0,
  createdAt: () => 0,
  position: ({ dialect }, number) => dialect.tables.positions.get(number),
  race({ numbering }, player) {
    const number = player.number('race') ?? 0;
    return { race: numbering.races.get(number) ?? `race ${number}` };
  },
  otherAffects: unrest,
  ownStats,
  preferences: (player) => ({
    stance: STYLES[player.number('style') ?? -1],
    pvp: hasBit(player.bits('flags'), BITS.deadly),
    wizinvis: hasBit(player.bits('act'), BITS.wizinvis) ? (player.number('wizinvis') ?? 0) : 0,
  }),
};
