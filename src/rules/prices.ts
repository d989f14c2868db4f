/** Every price that a player is quoted, pays or is paid comes this way, so that scripts can change it. */
import type { GameEvents } from '../world/events.ts';

type Deal = Omit<GameEvents['pricing'], 'price'>;

export function priceOf(usual: number, deal: Deal): number {
  const question = { ...deal, price: usual };
  deal.customer.world.events.emit('pricing', question);
  return question.price;
}

/**
 * What a shop asks and offers for one thing. It never offers a customer more than it asks of them, or they could
 * trade the thing back and forth for ever. A raised offer lifts the asking price, and a discount lowers the offer.
 */
export function shopPrices(usual: { asked: number; offered: number }, deal: Omit<Deal, 'trade'>) {
  const asked = priceOf(usual.asked, { ...deal, trade: 'buy' });
  const offered = usual.offered > 0 ? priceOf(usual.offered, { ...deal, trade: 'sell' }) : 0;
  return offered > usual.offered
    ? { asked: Math.max(asked, offered), offered }
    : { asked, offered: Math.min(asked, offered) };
}
