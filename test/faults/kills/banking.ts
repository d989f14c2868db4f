import { type Pursuit, typeLines } from './pursuit.ts';

const BANKER = 5;

/** Bots bank their rings, gems and coins, for which the census and the other pursuits account. */
export function banking(): Pursuit {
  return {
    area: {
      mobs: { [BANKER]: { keywords: 'banker', short: 'a banker', flags: ['sentinel', 'noassist'] } },
      resets: [{ mob: BANKER, room: 1 }],
    },
    plugins: { bank: { bankers: [BANKER] } },
    weight: 4,
    signs: [/You deposit a ring/, /You withdraw a ring/, /You withdraw \d+ gold/],
    act: (bot) =>
      typeLines(bot, [
        ['deposit ring', `deposit ${bot.dice.between(1, 30)}`],
        ['deposit gem'],
        ['withdraw ring', `withdraw ${bot.dice.between(1, 30)}`],
        ['withdraw all', 'withdraw all coins'],
      ]),
    audit: () => [],
  };
}
