import { namesOfBits } from '../../../import/are/tables.ts';
import { SMAUG_TABLES } from '../../../import/smaug/tables.ts';
import type { RoomData } from '../../../content/areas/schema.ts';
import { refuse } from '../../../rules/refusal.ts';
import { splitWord, splitWords } from '../../../text/words.ts';
import { type DoorState, EXIT_FLAGS } from '../../../content/vocabulary.ts';
import { parseDirection } from '../../targets.ts';
import { renamed, ed, rmed, type Spellings, withWords } from './spelling.ts';

/** What a door in each state has, of the flags that SMAUG keeps it in. */
const DOOR_FLAGS: Record<DoorState, string[]> = {
  open: ['isdoor'],
  closed: ['isdoor', 'closed'],
  locked: ['isdoor', 'closed', 'locked'],
};

function doorWith(flags: readonly string[]): DoorState | undefined {
  if (flags.includes('locked')) return 'locked';
  if (flags.includes('closed')) return 'closed';
  return flags.includes('isdoor') ? 'open' : undefined;
}

const listed = (flags: readonly string[]) => (flags.length > 0 ? `flags ${flags.join(' ')}` : '');

function exitField(field: string) {
  return (value: string) => {
    const [direction, rest] = splitWord(value);
    return `exits ${direction} ${field} ${rest === '-1' ? 'none' : rest}`;
  };
}

/** `DIRECTION` alone removes the exit. The long form is `DIRECTION VNUM FLAG-BITS [KEY [KEYWORDS]]`. */
function exit(value: string): string {
  const [direction = '', to, bits = '', key = '-1', ...keywords] = splitWords(value);
  if (direction && to === undefined) return `exits ${direction} none`;
  if (!/^\d+$/.test(to ?? '') || !/^\d+$/.test(bits)) return `exits ${value}`;
  const flags = namesOfBits(BigInt(bits), SMAUG_TABLES.exitFlags);
  const others = listed(EXIT_FLAGS.filter((flag) => flags.includes(flag)));
  if (others && keywords.length > 0)
    refuse('Give the keywords afterwards, with: redit exname DIRECTION KEYWORDS');
  const last = keywords.length > 0 ? `keywords ${keywords.join(' ')}` : others;
  return `exits ${direction} to ${to} door ${doorWith(flags) ?? 'none'} key ${Number(key) > 0 ? key : 'none'} ${last}`;
}

function exflags(value: string, { exits }: RoomData): string {
  const [way = '', ...typed] = splitWords(value.toLowerCase());
  const direction = parseDirection(way);
  const { door } = (direction && exits[direction]) ?? refuse('There is no exit that way.');
  if (typed.length === 0) return `exits ${way}`;
  const had = door ? DOOR_FLAGS[door] : [];
  const switched = DOOR_FLAGS.locked.filter((flag) => had.includes(flag) !== typed.includes(flag));
  const others = typed.filter((flag) => !DOOR_FLAGS.locked.includes(flag));
  return `exits ${way} door ${doorWith(switched) ?? 'none'} ${listed(others)}`;
}

export const ROOM_SPELLINGS: Spellings<RoomData> = {
  exit,
  exflags,
  exname: exitField('keywords'),
  exdesc: exitField('description'),
  exkey: exitField('key'),
  ed,
  rmed,
  flags: withWords('flags', { prototype: '', teleport: '', clanstoreroom: 'storeroom' }),
  sector: withWords('sector', SMAUG_TABLES.sectors),
  tunnel: renamed('capacity'),
  televnum: (value, { teleport }) => `teleport seconds ${teleport?.seconds ?? 0} to ${value}`,
  teledelay: renamed('teleport seconds'),
};
