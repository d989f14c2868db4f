import type { Character } from '../world/character.ts';
import type { CommandTraits } from '../world/events.ts';
import { PREFERRED_COMMANDS } from './abbreviations.ts';
import type { Command } from './command.ts';

/**
 * Commands that depend on who is asking or where, such as socials and those that scripts add. By name.
 * `word` is what was typed, and is absent when commands are being listed.
 */
export type CommandSource = (actor: Character, word?: string) => ReadonlyMap<string, Command> | undefined;

function rank({ name, trust = 0 }: Command): number {
  const preference = PREFERRED_COMMANDS.indexOf(name);
  return preference >= 0 ? preference : PREFERRED_COMMANDS.length + trust;
}

function permits(trust: number, command: Command | undefined): command is Command {
  return command !== undefined && (command.trust ?? 0) <= trust;
}

/** Nothing may come between players and leaving or their passwords, or between staff and their tools. */
export function isReplaceable({ name, trust, secret, typedOnly }: CommandTraits): boolean {
  return !trust && !secret && !typedOnly && name !== 'quit' && name !== 'save';
}

/** Skills come from a source, yet `hi` must be hide and `dis` disarm, unless the built-in `rival` is preferred too. */
function preferredAmong(
  extras: readonly ReadonlyMap<string, Command>[],
  word: string,
  rival: Command | undefined,
  usable: (command: Command | undefined) => boolean,
): Command | undefined {
  if (rival && PREFERRED_COMMANDS.includes(rival.name)) return undefined;
  return PREFERRED_COMMANDS.filter((name) => name.startsWith(word))
    .flatMap((name) => extras.map((commands) => commands.get(name)))
    .find(usable);
}

export class CommandTable {
  private readonly byName = new Map<string, Command>();
  private readonly byAbbreviation = new Map<string, Command[]>();
  private readonly sources: CommandSource[] = [];
  private readonly replacingSources: CommandSource[] = [];

  add(commands: readonly Command[]): void {
    for (const command of commands) {
      for (const name of [command.name, ...(command.aliases ?? [])]) {
        if (this.byName.has(name)) throw new Error(`Two commands are called "${name}"`);
        this.byName.set(name, command);
      }
      for (let length = 1; length < command.name.length; length++) {
        const abbreviation = command.name.slice(0, length);
        const rivals = [...(this.byAbbreviation.get(abbreviation) ?? []), command];
        this.byAbbreviation.set(
          abbreviation,
          rivals.sort((a, b) => rank(a) - rank(b)),
        );
      }
    }
  }

  /** A later source beats an earlier one, so that a script can take the word of a social. */
  addSource(source: CommandSource, { mayReplace = false } = {}): void {
    this.sources.unshift(source);
    if (mayReplace) this.replacingSources.unshift(source);
  }

  /** The built-in command of exactly this name, whoever may use it. */
  builtIn(name: string): Command | undefined {
    return this.byName.get(name);
  }

  /** The built-in command that a word names or abbreviates. */
  builtInFor(word: string, trust: number): Command | undefined {
    const rivals = [this.byName.get(word), ...(this.byAbbreviation.get(word) ?? [])];
    return rivals.find((command) => permits(trust, command));
  }

  /** `word` is in lower case. */
  find(actor: Character, word: string, trust: number): Command | undefined {
    const command = this.match(actor, word, trust);
    return command && (this.replacement(actor, command, trust) ?? command);
  }

  private replacement(actor: Character, command: Command, trust: number): Command | undefined {
    if (!isReplaceable(command) || this.byName.get(command.name) !== command) return undefined;
    for (const source of this.replacingSources) {
      const other = source(actor, command.name)?.get(command.name);
      if (permits(trust, other) && other.replacesBuiltIn?.()) return other;
    }
    return undefined;
  }

  /** A whole name beats an abbreviation, and a built-in command beats one from a source. */
  private match(actor: Character, word: string, trust: number): Command | undefined {
    const builtIn = this.byName.get(word);
    if (permits(trust, builtIn)) return builtIn;
    const extras = this.extras(actor, word);
    const usable = (command: Command | undefined) => permits(trust, command);
    const abbreviated = this.byAbbreviation.get(word)?.filter(usable) ?? [];
    return (
      extras.map((commands) => commands.get(word)).find(usable) ??
      preferredAmong(extras, word, abbreviated[0], usable) ??
      abbreviated.find((command) => !command.inFull) ??
      abbreviated[0] ??
      extras
        .flatMap((commands) => [...commands.values()])
        .find((command) => usable(command) && command.name.startsWith(word))
    );
  }

  /** Everything that the actor may type. */
  available(actor: Character): Command[] {
    const { trust } = actor;
    const commands = new Set<Command>();
    for (const byName of [this.byName, ...this.extras(actor)]) {
      for (const listed of byName.values()) {
        const command = this.replacement(actor, listed, trust) ?? listed;
        if (permits(trust, command)) commands.add(command);
      }
    }
    return [...commands];
  }

  private extras(actor: Character, word?: string): ReadonlyMap<string, Command>[] {
    return this.sources.map((source) => source(actor, word)).filter((commands) => commands !== undefined);
  }
}
