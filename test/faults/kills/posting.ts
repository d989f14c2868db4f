import { type Pursuit, typeLines } from './pursuit.ts';

const CLERK = 7;
const ONE_SECOND_IN_DAYS = 1 / (24 * 60 * 60);

/** Bots post their rings, gems and coins, for which the census and the other pursuits account. Some parcels go back. */
export function posting(): Pursuit {
  return {
    area: {
      mobs: { [CLERK]: { keywords: 'clerk', short: 'a clerk', flags: ['sentinel', 'noassist'] } },
      resets: [{ mob: CLERK, room: 1 }],
    },
    plugins: { post: { clerks: [CLERK], days: ONE_SECOND_IN_DAYS } },
    weight: 3,
    signs: [/You send to \w+: a ring/, /You take a ring/, /You take \d+ gold/],
    act(bot) {
      const [other, amount] = [bot.dice.pick(bot.others), bot.dice.between(1, 30)];
      return typeLines(bot, [
        [`post send ${other} ring`],
        [`post send ${other} gem, ${amount} coins`],
        [`post send ${other} ${amount} coins`],
        ['post collect'],
      ]);
    },
    audit: () => [],
  };
}
