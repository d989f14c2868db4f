/** Characters and storerooms. Each is taken whole from the old game or left whole as it is here, never merged. */
import * as z from 'zod';
import type { OldItem } from '../../import/game/items.ts';
import type { MoveReport, Topic } from '../../import/game/report.ts';
import type { Database } from '../../store/database.ts';
import { stripMarkup } from '../../text/markup.ts';
import { countKinds, ItemIds, type Kinds, savedItems, surplus, total, without } from './belongings.ts';
import type { Ledger } from './ledger.ts';

const entrySchema = z.object({
  /** Fingerprints of what the old game had, and of what was made of that here. */
  source: z.string(),
  written: z.string(),
  /** The ids that its items were given, as first and last. */
  ids: z.array(z.tuple([z.number(), z.number()])),
  kinds: z.record(z.string(), z.number()),
  /** Some items were left out, so the next import must look again. */
  withheld: z.boolean(),
});
export type LedgerEntry = z.output<typeof entrySchema>;

export const wasGivenTo = (entry: LedgerEntry | undefined, id = 0) =>
  entry?.ids.some(([first, last]) => id >= first && id <= last) ?? false;

export interface OldHolder {
  /** A character's name, or a room's vnum. */
  key: string;
  source: string;
  items: OldItem[];
  /** The fingerprint of what is here now, if anything is. A Topic says why it cannot be written at all. */
  present(entry: LedgerEntry | undefined): string | undefined | Topic;
  /** Takes away what it has on floors. */
  clear(entry: LedgerEntry | undefined): void;
  /** `sift` leaves out what would be doubled. Returns what `present` would now. */
  write(sift: (items: OldItem[]) => OldItem[], ids: ItemIds, isReplacing: boolean): string;
}

export type Fate = 'new' | 'updated' | 'replaced' | 'unchanged' | 'kept' | 'blocked';

const CHANGED_IN_BOTH: Topic = {
  title: 'Characters and storerooms left as they are, since they have changed both here and in the old game',
  advice:
    "To give up what happened here and take the old game's, add --replace NAME, --replace VNUM or --replace all.",
};
const DELETED_HERE: Topic = {
  title: 'Characters that stay deleted',
  advice: 'To bring one back, add --replace NAME.',
};
const WITHHELD: Topic = {
  title: 'Items left out, since they would exist twice',
  advice: 'Each is with someone else here, or in a place that was left as it is. "oinvoke" can make another.',
};

export const ledgerEntries = (ledger: Ledger) =>
  new Map([...ledger.part('holders').all()].map(([key, json]) => [key, entrySchema.parse(JSON.parse(json))]));

function judge(
  holder: OldHolder,
  entry: LedgerEntry | undefined,
  mayReplace: boolean,
  report: MoveReport,
): Fate {
  const present = holder.present(entry);
  if (typeof present === 'object') {
    report.note(present, holder.key);
    return 'blocked';
  }
  if (!entry) return 'new';
  if (present === entry.written)
    return holder.source !== entry.source || entry.withheld ? 'updated' : 'unchanged';
  if (mayReplace) return 'replaced';
  if (present === undefined) report.note(DELETED_HERE, holder.key);
  else if (holder.source !== entry.source) report.note(CHANGED_IN_BOTH, holder.key);
  return present === undefined ? 'blocked' : 'kept';
}

/** Takes one of a kind, if there is one. */
function take(kinds: Kinds, vnum: number): boolean {
  const count = kinds[vnum] ?? 0;
  if (count > 0) kinds[vnum] = count - 1;
  return count > 0;
}

export function writeHolders(
  { db, ledger, report, now }: { db: Database; ledger: Ledger; report: MoveReport; now: number },
  holders: OldHolder[],
  mayReplace: (key: string) => boolean,
): Map<string, Fate> {
  const entries = ledgerEntries(ledger);
  const fates = new Map(
    holders.map((holder) => [
      holder.key,
      judge(holder, entries.get(holder.key), mayReplace(holder.key), report),
    ]),
  );
  const those = (...wanted: Fate[]) =>
    holders.filter(({ key }) => wanted.some((one) => one === fates.get(key)));
  const due = those('new', 'updated', 'replaced');
  for (const holder of due) holder.clear(entries.get(holder.key));

  // Old items have no ids. What the kept have parted with there is still theirs here, so as many fewer may turn up.
  const before = ({ key }: OldHolder) => entries.get(key)?.kinds ?? {};
  const parted = total(those('kept').map((holder) => surplus(before(holder), countKinds(holder.items))));
  // What the others have only passed among themselves has not turned up.
  const turnedUp = surplus(total(due.map(({ items }) => countKinds(items))), total(due.map(before)));
  const stillHere = surplus(parted, surplus(parted, turnedUp));

  let elsewhere: [id: number, vnum: number][] | undefined;
  /** What an earlier import gave it, and others have now. */
  function passedOn(entry: LedgerEntry): Kinds {
    elsewhere ??= [...savedItems(db, new Set(due.map(({ key }) => key)))];
    const kinds: Kinds = {};
    for (const [id, vnum] of elsewhere)
      if (vnum && wasGivenTo(entry, id)) kinds[vnum] = (kinds[vnum] ?? 0) + 1;
    return kinds;
  }

  const ids = new ItemIds(db, now);
  const part = ledger.part('holders');
  for (const holder of due) {
    const { key, source, items } = holder;
    const entry = entries.get(key);
    const isReplacing = fates.get(key) === 'replaced';
    const hasStrays = entry && (isReplacing || entry.withheld);
    const strays = hasStrays ? passedOn(entry) : {};
    const kinds = countKinds(items);
    const gained = surplus(kinds, before(holder));
    let withheld = false;
    function isDouble({ vnum, data, state }: OldItem): boolean {
      if (!take(strays, vnum) && !(stillHere[vnum] && take(gained, vnum) && take(stillHere, vnum)))
        return false;
      take(kinds, vnum);
      report.note(WITHHELD, `${key}: ${stripMarkup(state.own?.short ?? data.short)}, object ${vnum}`);
      return (withheld = true);
    }
    const first = ids.last + 1;
    const written = holder.write((some) => without(some, isDouble), ids, isReplacing);
    const given: LedgerEntry['ids'] = [...(hasStrays ? entry.ids : []), [first, ids.last]];
    part.set(key, JSON.stringify({ source, written, ids: given, kinds, withheld } satisfies LedgerEntry));
  }
  ids.save();
  return fates;
}
