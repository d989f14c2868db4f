import { POSITIONS } from '../content/vocabulary.ts';
import { attempt, refuse } from '../rules/refusal.ts';
import { sealed } from '../text/markup.ts';
import { withoutIds } from '../text/marks.ts';
import { nearMatches } from '../text/suggest.ts';
import { splitWord } from '../text/words.ts';
import type { Character } from '../world/character.ts';
import { CommandTable } from './command-table.ts';
import { type Command, isVerbatim } from './command.ts';
import { hintFor } from './hints.ts';
import { tryMove } from './mappers.ts';

/** Commands that run commands, such as `force` and `at`, may nest this deep. */
const DEEPEST_NESTING = 24;
/** A command is a word, or one mark such as the ' of say, which needs no space after it. && is one mark. */
const COMMAND_WORD = /^\s*(?:&(?=&))?([^\s\w]|\S*)\s*/;

export function splitCommand(line: string): [word: string, text: string] {
  const [taken = '', word = ''] = COMMAND_WORD.exec(line) ?? [];
  return [word.toLowerCase(), sealed(line.slice(taken.length).trimEnd())];
}

function requireReady(actor: Character, command: Command): void {
  if (command.peaceful && actor.opponent) refuse('Not in the middle of a fight!');
  if (POSITIONS.indexOf(actor.position) >= POSITIONS.indexOf(command.position ?? 'resting')) return;
  refuse(actor.awake ? 'You need to stand up first.' : 'You are asleep. Type "wake" to get up.');
}

/** Other MUDs take `password OLD NEW`, so even a misspelling of that word may have a password after it. */
export function hidesText(word: string, command: Command | undefined): boolean {
  return command ? command.secret === true : nearMatches(word, ['password']).length > 0;
}

function rephrase(phrases: NonNullable<Command['phrases']>, text: string): string | undefined {
  const typed = text.toLowerCase();
  for (const phrase in phrases) {
    const gap = phrase.indexOf('*');
    if (gap < 0 && typed === phrase) return phrases[phrase];
    const [before, after] = [phrase.slice(0, gap), phrase.slice(gap + 1)];
    if (gap >= 0 && typed.length >= phrase.length && typed.startsWith(before) && typed.endsWith(after))
      return `${phrases[phrase]} ${text.slice(gap, text.length - after.length)}`;
  }
  return undefined;
}

interface RunOptions {
  typed?: boolean;
  /** Called first, if the line may hold a password. */
  onSecret?(): void;
}

export class Interpreter {
  readonly commands = new CommandTable();
  private authority = Infinity;
  private depth = 0;

  /** How many commands are running inside one another. */
  get nesting(): number {
    return this.depth;
  }

  /** The trust that the actor can use just now. */
  trustOf(actor: Character): number {
    return Math.min(actor.trust, this.authority);
  }

  /** Whatever `action` sets off, for any character, runs with at most this trust. */
  withAuthority<Result>(trust: number, action: () => Result): Result {
    const outer = this.authority;
    this.authority = Math.min(outer, trust);
    try {
      return action();
    } finally {
      this.authority = outer;
    }
  }

  /** Runs one line of markup, at once. Returns false if it was unknown or refused. */
  run(actor: Character, line: string, options: RunOptions = {}): boolean {
    const [word, text] = splitCommand(line);
    if (word === '' || actor.gone) return false;
    this.depth++;
    try {
      const command = this.commands.find(actor, word, this.trustOf(actor));
      const meant = command?.phrases && rephrase(command.phrases, text);
      if (meant) return this.run(actor, meant, options);
      const dispatch = () => this.dispatch(actor, command, word, text, options);
      return command?.moves === 'now' && actor.link
        ? tryMove(actor, actor.link, command, dispatch)
        : attempt(actor, dispatch);
    } finally {
      this.depth--;
    }
  }

  /** Whether a line that has not been run may hold a password. */
  isSecret(actor: Character, line: string): boolean {
    const [word, text] = splitCommand(line);
    const command = word === '' ? undefined : this.commands.find(actor, word, actor.trust);
    return hidesText(word, command) || this.carriesSecret(actor, command, text);
  }

  private dispatch(
    actor: Character,
    command: Command | undefined,
    word: string,
    text: string,
    { typed = false, onSecret }: RunOptions,
  ): void {
    if (this.depth > DEEPEST_NESTING) refuse('Too many commands are running inside one another.');
    const { events } = actor.world;
    const isSecret = hidesText(word, command) || this.carriesSecret(actor, command, text);
    if (isSecret) onSecret?.();
    const hasIds = command && text.includes('#') && !isVerbatim(command, actor, text);
    const shownText = isSecret ? '' : hasIds ? withoutIds(text) : text;
    const request = {
      character: actor,
      command: command?.name ?? word,
      text: shownText,
      found: command,
      secret: isSecret,
    };
    if (!events.allows('commanding', request) || actor.gone) return;
    if (!command) refuse(`Huh?${actor.link ? this.suggestion(actor, word) : ''}`);
    if (command.inFull && word !== command.name && !command.aliases?.includes(word))
      refuse(`If you mean "${command.name}", type the word in full.`);
    if (command.typedOnly && !typed) refuse(`Nobody can make you use "${command.name}".`);
    requireReady(actor, command);
    events.emit('commanded', { character: actor, command, text: shownText });
    command.run({ actor, text, interpreter: this, word, typed });
  }

  private carriesSecret(actor: Character, command: Command | undefined, text: string, depth = 0): boolean {
    if (!command?.carriesLine || depth > DEEPEST_NESTING) return false;
    const [word, rest] = splitCommand(splitWord(text)[1]);
    const inner = this.commands.find(actor, word, actor.trust);
    return rest !== '' && (hidesText(word, inner) || this.carriesSecret(actor, inner, rest, depth + 1));
  }

  private suggestion(actor: Character, word: string): string {
    const names = this.commands.available(actor).flatMap(({ name, aliases = [] }) => [name, ...aliases]);
    return ` ${hintFor(word, names)}`;
  }
}
