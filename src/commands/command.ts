import type { Position } from '../content/vocabulary.ts';
import { refuse } from '../rules/refusal.ts';
import type { Character } from '../world/character.ts';
import { Player } from '../world/player.ts';
import type { Interpreter } from './interpreter.ts';

export const CATEGORIES = [
  'movement',
  'information',
  'items',
  'shops',
  'combat',
  'magic',
  'groups',
  'communication',
  'socials',
  'character',
  'quests',
  'staff',
  'building',
  'scripting',
] as const;

export type Category = (typeof CATEGORIES)[number];

export interface CommandCall<Actor extends Character = Character> {
  actor: Actor;
  /** The rest of the line, as markup. `unescapeMarkup` recovers what was typed. */
  text: string;
  interpreter: Interpreter;
  /** What it was called by, in lower case. */
  word?: string;
  /** The actor typed it, rather than being made to run it. */
  typed?: boolean;
}

/** Everything about a command. The interpreter, `help` and `commands` all read this. */
export interface Command<Actor extends Character = Character> {
  name: string;
  /** Other names, which must be typed in full. */
  aliases?: readonly string[];
  /** Turns of English that mean another command, as `{ 'up *': 'get' }` does of "pick up cap". `*` goes to that. */
  phrases?: Readonly<Record<string, string>>;
  category: Category;
  /** Each form of its arguments, such as `ITEM [CONTAINER]`. */
  usage?: readonly string[];
  help: string;
  trust?: number;
  /** The least position in which it works. `resting` unless given. */
  position?: Position;
  /** Refused during a fight. */
  peaceful?: boolean;
  /** Too grave to abbreviate. */
  inFull?: boolean;
  /** Its arguments may hold a password, so scripts, logs and snoops never see them. */
  secret?: boolean;
  /** After one word, its arguments are another command line, which may be a secret one. */
  carriesLine?: boolean;
  /** Its arguments are said or written, so a `;` among them is text. `isVerbatim` has the default. */
  verbatim?: boolean | ((actor: Character, text: string) => boolean);
  /** It takes the actor elsewhere. When one that does so `now` fails, that is said in words that mappers know. */
  moves?: 'now' | 'by steps';
  /** Whether typing it now drops the commands that are waiting ahead of it. */
  cutsIn?(actor: Character): boolean;
  /** Its arguments are meant for some and not for others, so only the operator's scripts see them. */
  private?: boolean;
  /** Only the player's own typing can run it: not `force`, `order` or a script. */
  typedOnly?: boolean;
  /** For a command from a source: whether it now takes the place of the built-in one of its name. */
  replacesBuiltIn?(): boolean;
  /** To answer "no", call `refuse`. */
  run(call: CommandCall<Actor>): void;
}

const WORDY_CATEGORIES: readonly Category[] = ['communication', 'building', 'scripting'];

/** Whether the command keeps the rest of its line, semicolons and all. `text` is what comes before the first. */
export function isVerbatim(command: Command, actor: Character, text: string): boolean {
  const { verbatim, secret, carriesLine, category } = command;
  if (typeof verbatim === 'function') return verbatim(actor, text);
  return verbatim ?? Boolean(secret || carriesLine || command.private || WORDY_CATEGORIES.includes(category));
}

export function forPlayers(command: Command<Player>): Command {
  return {
    ...command,
    run({ actor, text, interpreter, typed }) {
      if (!(actor instanceof Player)) refuse('Only players can do that.');
      command.run({ actor, text, interpreter, typed });
    },
  };
}
