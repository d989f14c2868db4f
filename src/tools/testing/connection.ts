import type { Game } from '../../game/game.ts';
import type { Outbound } from '../../net/messages.ts';
import { stripMarkup } from '../../text/markup.ts';
import type { Player } from '../../world/player.ts';
import { fail } from './results.ts';

/** One connection to a game in this process. */
export class TestConnection {
  readonly messages: Outbound[] = [];
  /** What has arrived and not yet been read, as markup. */
  markup = '';
  prompt = '';
  closed = false;
  name = '';
  private arrived = () => {};

  constructor(
    private readonly game: Game,
    readonly id: number,
  ) {}

  get player(): Player {
    return this.game.world.findPlayer(this.name) ?? fail(`${this.name} is not in the game.`);
  }

  deliver(message: Outbound): void {
    this.messages.push(message);
    if (message.type === 'output') this.markup += message.text;
    if (message.type === 'output' && message.prompt !== undefined) this.prompt = message.prompt;
    if (message.type === 'close') this.closed = true;
    if (this.closed || (message.type === 'output' && message.prompt !== undefined)) this.arrived();
  }

  /** The text that has arrived since the last read, without colour or prompts. */
  read(): string {
    this.game.sessions.flush();
    const text = stripMarkup(this.markup);
    this.markup = '';
    return text;
  }

  /** Types a line and returns what came of it at once. */
  type(line: string): string {
    this.read();
    this.game.sessions.receive([{ type: 'line', id: this.id, text: line }]);
    return this.read();
  }

  /** Like `type`, for a line whose answer takes real time, such as a password, `save` or `quit`. */
  async answer(line: string): Promise<string> {
    this.read();
    if (this.closed) return '';
    const answered = new Promise<void>((resolve) => (this.arrived = resolve));
    this.game.sessions.receive([{ type: 'line', id: this.id, text: line }]);
    await answered;
    return this.read();
  }

  drop(): void {
    this.game.sessions.receive([{ type: 'closed', id: this.id }]);
  }
}
