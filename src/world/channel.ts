import type { Character } from './character.ts';

export interface Channel {
  name: string;
  aliases?: string[];
  purpose: string;
  colour: string;
  /** As in "Ann chats". */
  verb: string;
  trust?: number;
  /** Heard only in the speaker's area. */
  local?: boolean;
  /** The names of the players, here or not, who are to hear a speaker. Or why the speaker may not use it. */
  audience?(speaker: Character): ReadonlySet<string> | string;
}
