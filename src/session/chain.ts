import { isVerbatim } from '../commands/command.ts';
import { type Interpreter, splitCommand } from '../commands/interpreter.ts';
import { isPlainSpeedwalk } from '../rules/movement/speedwalks.ts';
import type { Character } from '../world/character.ts';
import type { Player } from '../world/player.ts';

const ARGUMENTS = '$*';

const aliasFor = ({ profile }: Player, word: string) =>
  profile.aliases.find(({ name }) => name === word)?.line;

function withArguments(template: string, text: string): string {
  return template.includes(ARGUMENTS) ? template.replace(ARGUMENTS, () => text) : `${template} ${text}`;
}

/** What follows the alias takes the place of its first `$*`, or else goes on the end. */
export function expandAlias(player: Player, line: string): string {
  if (player.profile.aliases.length === 0) return line;
  const [word, text] = splitCommand(line);
  const template = aliasFor(player, word);
  return template === undefined ? line : withArguments(template, text);
}

/** `isText` says whether a semicolon after this much of a line would be among words that are said or written. */
function cut(line: string, isText: (head: string) => boolean): [command: string, rest: string] {
  // One that begins the line is "gtell".
  const at = line.indexOf(';', line.search(/\S/) + 1);
  if (at < 0) return [line, ''];
  const head = line.slice(0, at);
  if (!/^\s*\w+$/.test(head) && isText(head)) return [line, ''];
  return [head, line.slice(at).replace(/^[;\s]+/, '')];
}

/**
 * The commands of one typed line, with aliases put in. Each is cut off only when its turn comes, since what a word
 * means depends on where the character then is.
 */
export class Chain {
  /** What is left of the alias in hand. Its arguments go in after it is cut, so they can never add a command. */
  private alias: { rest: string; text: string; placesText: boolean } | undefined;

  constructor(
    private readonly interpreter: Interpreter,
    private readonly player: Player,
    private rest: string,
  ) {}

  get hasMore(): boolean {
    return this.rest !== '' || this.alias !== undefined;
  }

  next(): string {
    if (this.alias) return this.nextOfAlias(this.alias);
    const [command, rest] = cut(this.rest, (head) => this.isTypedText(head));
    this.rest = rest;
    if (this.player.profile.aliases.length === 0) return command;
    const [word, text] = splitCommand(command);
    const template = aliasFor(this.player, word);
    if (template === undefined) return command;
    return this.nextOfAlias({ rest: template, text, placesText: template.includes(ARGUMENTS) });
  }

  private nextOfAlias(alias: NonNullable<Chain['alias']>): string {
    const fill = (template: string) => template.replace(ARGUMENTS, () => alias.text);
    const [command, rest] = cut(alias.rest, (head) => this.isText(fill(head)));
    this.alias = rest === '' ? undefined : { ...alias, rest };
    return alias.placesText || rest !== '' ? fill(command) : withArguments(command, alias.text);
  }

  private get actor(): Character {
    return this.player.link?.puppet ?? this.player;
  }

  /** An unknown word may be a misspelt `say`, or one that a script is listening for. */
  private isText(head: string): boolean {
    const { actor } = this;
    const [word, text] = splitCommand(head);
    const command = this.interpreter.commands.find(actor, word, actor.trust);
    return command ? isVerbatim(command, actor, text) : !isPlainSpeedwalk(head);
  }

  private isTypedText(head: string): boolean {
    const [word, text] = splitCommand(head);
    const template = aliasFor(this.player, word);
    if (template === undefined) return this.isText(head);
    // Text runs to the end of an alias, so only its last command can hold any.
    let last = template;
    for (let rest = template; rest !== '';) [last, rest] = cut(rest, (part) => this.isText(part));
    const getsText = last.includes(ARGUMENTS) || !template.includes(ARGUMENTS);
    return getsText && this.isText(withArguments(last, text));
  }
}
