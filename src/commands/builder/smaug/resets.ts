import { refuse } from '../../../rules/refusal.ts';
import { splitWord, splitWords } from '../../../text/words.ts';
import type { Player } from '../../../world/player.ts';
import { requireRecord } from '../records.ts';
import { renamed, respell, type Respelling, type Spellings } from './spelling.ts';

/** `OBJECT [HOLDER [SLOT]]` names the holder by vnum or name, and means the last reset in the room that makes one. */
function stocking(verb: string, kind: 'mob' | 'object'): Respelling<Player> {
  return (value, builder) => {
    const [object = '', holder, slot = ''] = splitWords(value);
    const { room } = builder;
    const vnum = holder === undefined ? undefined : requireRecord(builder, kind, holder).vnum;
    const index = room.area.data.resets.findLastIndex((reset) => {
      const made: unknown = Reflect.get(reset, kind);
      return reset.room === room.vnum && made !== undefined && made === (vnum ?? made);
    });
    if (index < 0) refuse(`No reset in this room makes such ${kind === 'mob' ? 'a mob' : 'an object'}.`);
    return `${verb} ${index + 1} ${object} ${slot}`;
  };
}

/** The number after the vnum is a limit there, not a count. */
const single = (verb: string) => (value: string) => `${verb} ${splitWord(value)[0]}`;

const ADDITIONS: Spellings<Player> = {
  mob: single('mob'),
  mobile: single('mob'),
  obj: single('object'),
  object: single('object'),
  give: stocking('give', 'mob'),
  equip: stocking('equip', 'mob'),
  put: stocking('put', 'object'),
};

const VERBS: Spellings<Player> = {
  add: (value, builder) => respell(ADDITIONS, value, builder),
  mobile: renamed('mob'),
  remove: renamed('delete'),
};

export function respellReset(builder: Player, text: string): string {
  return respell(VERBS, text, builder);
}
