import { hidesText, type Interpreter, splitCommand } from '../commands/interpreter.ts';
import type { Line } from '../net/messages.ts';
import { escapeMarkup } from '../text/markup.ts';
import type { Player } from '../world/player.ts';

/** What follows the alias takes the place of its first `$*`, or else goes on the end. */
export function expandAlias({ profile }: Player, line: string): string {
  if (profile.aliases.length === 0) return line;
  const [word, text] = splitCommand(line);
  const alias = profile.aliases.find(({ name }) => name === word);
  if (!alias) return line;
  return alias.line.includes('$*') ? alias.line.replace('$*', () => text) : `${alias.line} ${text}`;
}

/** What the interpreter would make of a line. */
interface Reading {
  /** It is blank, or names a command. */
  isKnown: boolean;
  /** The name of its command, if that is one that takes secrets. */
  secretCommand: string | undefined;
  /** It is such a command, or a misspelling of one, with nothing after it. So its typist expects questions. */
  asksSecrets: boolean;
}

/** `!` and aliases. They apply only to what is typed, so buttons, `force` and scripts cannot be misled by them. */
export class Shorthand {
  private previous = '';

  constructor(private readonly interpreter: Interpreter) {}

  /** Returns how the line was read, if it may hold a secret. */
  run(player: Player, { text, clicked }: Line): Reading | undefined {
    const actor = player.link?.puppet ?? player;
    const line = clicked ? escapeMarkup(text) : this.expand(player, text);
    if (line.trim() === '') return undefined;
    if (!clicked) this.previous = line;
    let secret: Reading | undefined;
    const onSecret = () => {
      secret = this.read(player, text);
      this.previous = '';
    };
    this.interpreter.run(actor, line, { typed: !clicked, onSecret });
    return secret;
  }

  read(player: Player, typed: string): Reading {
    const actor = player.link?.puppet ?? player;
    const [word, text] = splitCommand(this.expand(player, typed));
    const command = this.interpreter.commands.find(actor, word, actor.trust);
    return {
      isKnown: word === '' || command !== undefined,
      secretCommand: command?.secret ? command.name : undefined,
      asksSecrets: text === '' && hidesText(word, command),
    };
  }

  private expand(player: Player, typed: string): string {
    return typed.trim() === '!' ? this.previous : expandAlias(player, escapeMarkup(typed));
  }
}
