import { type Pursuit, typeLines } from './pursuit.ts';

const [ORE, KNIFE] = [6, 7];
const ORE_EACH = 2;
const RECIPE = { makes: KNIFE, needs: { [ORE]: ORE_EACH }, damage: '2d4', damage_bonus: [1, 9] };

const SMELTING = `mud.command("smelt", function()
  local knife = mud.self:pick("knife")[1]
  if not knife then return end
  knife:destroy()
  for _ = 1, ${ORE_EACH} do mud.self:load_object(${ORE}) end
end)`;

/** Bots craft knives, pass them on and melt them down. The ore must add up, and each knife be as it was made. */
export function crafting(): Pursuit {
  let oreInAll = 0;
  return {
    area: {
      objects: {
        [ORE]: { keywords: 'ore', short: 'a lump of ore' },
        [KNIFE]: { keywords: 'knife', short: 'a knife', type: 'weapon' },
      },
    },
    files: { 'lua/plugins/smelting/mud.lua': SMELTING },
    plugins: { crafting: { recipes: { knife: RECIPE } } },
    weight: 2,
    signs: [/You make a knife/],
    prepare(administrator, bots) {
      for (const { name } of oreInAll > 0 ? [] : bots)
        for (let lump = 0; lump < ORE_EACH; lump++)
          administrator.type(`lua mud.character "${name}":load_object(${ORE})`);
      oreInAll = bots.length * ORE_EACH;
    },
    act: (bot) =>
      typeLines(bot, [
        ['craft knife'],
        ['smelt'],
        ['craft knife', 'deposit knife'],
        ['craft knife', `give knife ${bot.dice.pick(bot.others)}`],
      ]),
    audit(_, { items }) {
      const knives = items.filter(({ vnum }) => vnum === KNIFE);
      const excess = items.filter(({ vnum }) => vnum === ORE).length + knives.length * ORE_EACH - oreInAll;
      const plain = knives.filter(
        ({ name, data, tags }) => !(/by [A-Z]/.test(name) && data.damage && tags[0]),
      );
      return [
        ...(excess === 0 ? [] : [`the ore is out by ${excess} lumps`]),
        ...plain.map(({ id }) => `knife ${id} has lost its maker's work`),
      ];
    },
  };
}
