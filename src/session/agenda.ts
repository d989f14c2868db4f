import type { Command } from '../commands/command.ts';
import { hidesText, type Interpreter, splitCommand } from '../commands/interpreter.ts';
import { announceStep, directionOf, hasMapper } from '../commands/mappers.ts';
import { takeSpeedwalk } from '../commands/player/running.ts';
import type { Line } from '../net/messages.ts';
import { isPlainSpeedwalk } from '../rules/movement/speedwalks.ts';
import { attempt } from '../rules/refusal.ts';
import { escapeMarkup } from '../text/markup.ts';
import type { Step } from '../world/link.ts';
import type { Player } from '../world/player.ts';
import { Chain, expandAlias } from './chain.ts';
import { Walk } from './walk.ts';

const MOST_COMMANDS_ON_A_LINE = 100;

const actorOf = (player: Player) => player.link?.puppet ?? player;

/** What the interpreter would make of a line. */
interface Reading {
  /** It is blank, or names a command. */
  isKnown: boolean;
  /** The name of its command, if that is one that takes secrets. */
  secretCommand: string | undefined;
  /** It is such a command, or a misspelling of one, with nothing after it. So its typist expects questions. */
  asksSecrets: boolean;
}

/**
 * Runs a line, and keeps what is left of it: more commands, or the steps of a walk. `!`, `;`, aliases and bare speedwalks
 * apply only to what is typed, so buttons, `force` and scripts cannot be misled by them.
 */
export class Agenda {
  private previous = '';
  private chain: Chain | undefined;
  private commandsRun = 0;
  walk: Walk | undefined;

  constructor(private readonly interpreter: Interpreter) {}

  get hasMore(): boolean {
    return this.chain !== undefined || this.walk !== undefined;
  }

  /** Runs the first command. Returns how the line was read, if it may hold a secret. */
  begin(player: Player, { text, clicked }: Line): Reading | undefined {
    const line = !clicked && text.trim() === '!' ? this.previous : escapeMarkup(text);
    if (line.trim() === '') return undefined;
    let secret: Reading | undefined;
    const onSecret = () => void (secret = this.read(player, text));
    if (clicked) {
      this.interpreter.run(actorOf(player), line, { onSecret });
      this.takeFirstStep(player);
      return secret;
    }
    const isOneCommand = !line.includes(';') && player.profile.aliases.length === 0;
    this.chain = isOneCommand ? undefined : new Chain(this.interpreter, player, line);
    this.commandsRun = 0;
    const first = this.chain?.next() ?? line;
    // The line has one receipt, which cannot wait for its later commands.
    if (this.chain?.hasMore) secret = this.secretAmong(player, line);
    this.runCommand(player, first, first === line, onSecret);
    this.previous = secret ? '' : line;
    return secret;
  }

  /** Takes the next step, or else runs the next command. */
  goOn(player: Player): void {
    if (this.walk) this.takeStep(player, this.walk);
    else if (this.chain) this.runCommand(player, this.chain.next(), false);
  }

  setOff(player: Player, steps: readonly Step[]): void {
    this.walk = new Walk(actorOf(player), steps);
  }

  clear(): void {
    this.chain = this.walk = undefined;
  }

  /** Like `clear`, for when the player has not asked for that. */
  giveUp(player: Player): void {
    if (this.chain) player.link?.write('The rest of that line was dropped.\n');
    this.clear();
  }

  /** The first command of a line that has not been run. */
  commandOf(player: Player, { text, clicked }: Line): Command | undefined {
    const line = escapeMarkup(text);
    return this.find(player, clicked ? line : new Chain(this.interpreter, player, line).next());
  }

  read(player: Player, typed: string): Reading {
    const line = expandAlias(player, typed.trim() === '!' ? this.previous : escapeMarkup(typed));
    const [word, text] = splitCommand(line);
    const command = this.find(player, line);
    return {
      isKnown: word === '' || command !== undefined,
      secretCommand: command?.secret ? command.name : undefined,
      asksSecrets: text === '' && hidesText(word, command),
    };
  }

  private find(player: Player, line: string): Command | undefined {
    const actor = actorOf(player);
    return this.interpreter.commands.find(actor, splitCommand(line)[0], actor.trust);
  }

  /** Errs on the side of secrecy, by cutting at every semicolon. */
  private secretAmong(player: Player, line: string): Reading | undefined {
    const parts = line
      .split(';', MOST_COMMANDS_ON_A_LINE)
      .flatMap((part) => expandAlias(player, part).split(';'));
    const secret = [...new Set(parts)].find((part) => this.interpreter.isSecret(actorOf(player), part));
    if (secret === undefined) return undefined;
    return { isKnown: true, secretCommand: undefined, asksSecrets: splitCommand(secret)[1] === '' };
  }

  private runCommand(player: Player, line: string, isAsSent: boolean, onSecret?: () => void): void {
    const actor = actorOf(player);
    if (!this.chain?.hasMore) this.chain = undefined;
    const isSpeedwalk = this.isSpeedwalk(player, line);
    if (!isAsSent && !isSpeedwalk) this.announce(player, line);
    const isDone = isSpeedwalk
      ? attempt(actor, () => takeSpeedwalk(actor, line))
      : this.interpreter.run(actor, line, { typed: true, onSecret });
    if (this.chain && !isDone && this.isReliedOn(player, line)) this.giveUp(player);
    this.takeFirstStep(player);
    if (++this.commandsRun >= MOST_COMMANDS_ON_A_LINE && this.chain) {
      actor.send(`A line may have at most ${MOST_COMMANDS_ON_A_LINE} commands.`);
      this.giveUp(player);
    }
  }

  private isSpeedwalk(player: Player, line: string): boolean {
    if (!isPlainSpeedwalk(line)) return false;
    const command = this.find(player, line);
    return !command || directionOf(command) !== undefined;
  }

  /** What follows a failed move would be done in the wrong room, and what follows an unknown word may be anything. */
  private isReliedOn(player: Player, line: string): boolean {
    const command = this.find(player, line);
    if (command?.name === 'recall' && player.room === player.world.startRoom) return false;
    return !command || command.moves !== undefined;
  }

  private announce(player: Player, line: string): void {
    const { link } = player;
    const command = link && hasMapper(link) && this.find(player, line);
    const direction = command && directionOf(command);
    if (link && direction) announceStep(link, direction);
  }

  private takeFirstStep(player: Player): void {
    if (this.walk && !this.walk.hasBegun) this.takeStep(player, this.walk);
  }

  private takeStep(player: Player, walk: Walk): void {
    if (!walk.step(this.interpreter)) this.giveUp(player);
    else if (!walk.hasMore && this.walk === walk) this.walk = undefined;
  }
}
