import * as z from 'zod';
import { AddressRange } from '../net/addresses.ts';
import { playerName } from '../world/player.ts';

/** The kind of the records of bans. Each key is a target. */
export const BAN_RECORDS = 'bans';

/** A ban holds only against those below the `trust` of whoever set it. */
export const banSchema = z.object({
  by: z.string(),
  trust: z.number(),
  at: z.number(),
  reason: z.string(),
  expires: z.number().optional(),
});
export type Ban = z.output<typeof banSchema>;

/** Part of an IPv4 address, with a star at either end or both. */
const WILDCARD = /^(?=.*\*)(?=.*\d)(\*?)([\d.]{1,15})(\*?)$/;

/** The one spelling of a name, a range or a wildcard. A wildcard that a range can say becomes that range. */
export function banTarget(word: string): string | undefined {
  const octets = /^(?:\d+\.){1,3}(?=\*(?:\.\*)*$)/.exec(word)?.[0].split('.').slice(0, -1);
  const groups = /^(?:[\da-f]{1,4}:){1,7}(?=\*$)/i.exec(word)?.[0].split(':').slice(0, -1);
  const range = octets
    ? `${[...octets, 0, 0, 0].slice(0, 4).join('.')}/${8 * octets.length}`
    : groups && `${groups.join(':')}::/${16 * groups.length}`;
  if (!range && WILDCARD.test(word)) return word;
  return playerName(word) ?? AddressRange.ofSubscriber(range ?? word)?.toString();
}

/** Makes the test of whom a target covers. */
export function coverOf(target: string): (name: string, address: AddressRange | undefined) => boolean {
  const range = AddressRange.ofSubscriber(target);
  if (range) return (_name, address) => range.includes(address);
  const [, before, part, after] = WILDCARD.exec(target) ?? [];
  if (part === undefined) return (name) => name === target;
  const pattern = new RegExp(`^${before && '[\\d.]*'}${part.replaceAll('.', '\\.')}${after && '[\\d.]*'}$`);
  return (_name, address) => pattern.test(String(address));
}
