import { evaluate } from '../../../src/tools/testing/evaluate.ts';
import { type Pursuit, typeLines } from './pursuit.ts';

const AUCTIONEER = 6;
/** Lots close within a second, so that many close in a round and many are open at a kill. */
const TERMS = { auctioneers: [AUCTIONEER], minutes: 0.01, last_call_minutes: 0, most_lots_each: 1 };

/** What each lot's vault should hold, by the house's saved table. */
const BOOKS = `local lines = {}
  for at, lot in ipairs(mud.saved("auction").lots) do
    lines[at] = ("auction/lot/%d: 1 item, %d coins"):format(lot.number, lot.bidder and lot.price or 0)
  end
  table.sort(lines)
  return table.concat(lines, "; ")`;

/** Bots sell rings and gems, and outbid one another. Each lot's vault must hold its item and its bid, and no other may. */
export function bidding(): Pursuit {
  let newest = 1;
  return {
    area: {
      mobs: {
        [AUCTIONEER]: { keywords: 'auctioneer', short: 'an auctioneer', flags: ['sentinel', 'noassist'] },
      },
      resets: [{ mob: AUCTIONEER, room: 1 }],
    },
    plugins: { auction: TERMS },
    weight: 4,
    signs: [/bids \d+ gold/, /is sold to/, /house hands you \d+ gold/, /house hands you a /],
    act(bot) {
      const { client, dice } = bot;
      const offered = /^offers lot (\d+)/.exec(client.raw.slice(client.raw.lastIndexOf('offers lot')));
      newest = Math.max(newest, Number(offered?.[1] ?? 1));
      const bid = () => `bid ${newest + dice.between(-1, 1)} ${dice.between(1, 40)}`;
      return typeLines(bot, [
        [`auction sell ${dice.pick(['ring', 'gem'])} 1`],
        [bid(), bid()],
        [bid(), 'auction collect'],
      ]);
    },
    audit({ game }, { vaults }) {
      // The kill may have undone the last few.
      newest = Number(evaluate(game.scripting.states.mud!, 'mud.saved("auction").last_number')[0]);
      const [booked] = evaluate(game.scripting.states.mud!, BOOKS);
      const held = vaults
        .filter(({ name }) => name.startsWith('auction/lot/'))
        .map(({ name, size, gold }) => `${name}: ${size} item, ${gold} coins`)
        .sort()
        .join('; ');
      return held === booked ? [] : [`the escrow is out: it holds "${held}" for "${booked}"`];
    },
  };
}
