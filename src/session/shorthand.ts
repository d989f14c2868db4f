import { type Interpreter, splitCommand } from '../commands/interpreter.ts';
import type { Character } from '../world/character.ts';
import type { Player } from '../world/player.ts';

/** What follows the alias takes the place of its first `$*`, or else goes on the end. */
function expandAlias({ profile }: Player, line: string): string {
  if (profile.aliases.length === 0) return line;
  const [word, text] = splitCommand(line);
  const alias = profile.aliases.find(({ name }) => name === word);
  if (!alias) return line;
  return alias.line.includes('$*') ? alias.line.replace('$*', () => text) : `${alias.line} ${text}`;
}

/** `!` and aliases. They apply only to what is typed, so `force` and scripts cannot be misled by them. */
export class Shorthand {
  private previous = '';

  /** `actor` is the player, or the mob that it has switched into. */
  run(interpreter: Interpreter, player: Player, actor: Character, typed: string): void {
    const line = typed.trim() === '!' ? this.previous : expandAlias(player, typed);
    if (line.trim() === '') return;
    this.previous = line;
    interpreter.run(actor, line, { typed: true, onSecret: () => (this.previous = '') });
  }
}
