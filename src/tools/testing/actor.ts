import type { LuaData } from '../../vm/index.ts';
import { withContents } from '../../world/item.ts';
import type { Player } from '../../world/player.ts';
import type { TestConnection } from './connection.ts';
import type { LoginOptions } from './driver.ts';
import { evaluate } from './evaluate.ts';
import { fail } from './results.ts';
import type { ScratchGame } from './scratch-game.ts';

const LONGEST_LAG_SECONDS = 3600;
const MOST_OUTPUT_KEPT = 1_000_000;

/** A throw-away player in a scratch game, through all its logins. */
export class Actor {
  /** All that it has been sent since it last typed or logged in. */
  output = '';
  private connection: TestConnection | undefined;

  constructor(
    readonly scratch: ScratchGame,
    readonly name: string,
  ) {}

  get playing(): boolean {
    return this.scratch.world.findPlayer(this.name) !== undefined;
  }

  get player(): Player {
    return this.scratch.world.findPlayer(this.name) ?? fail(`${this.name} is not in the game.`);
  }

  /** How many it has of an object, whether carried, worn or in a bag. */
  count(vnum: number): number {
    return withContents(this.player.items).filter((item) => item.vnum === vnum).length;
  }

  async login(options?: LoginOptions): Promise<void> {
    this.scratch.transcript.remark(`${this.name} logs in`);
    this.connection = await this.scratch.driver.login(this.name, options);
    this.output = '';
    this.scratch.catchUp();
    if (!this.playing) fail(`${this.name} could not log in.`);
  }

  async quit(): Promise<void> {
    const reply = await this.type('quit');
    if (this.playing) fail(`${this.name} could not quit: ${reply.trim()}`);
  }

  /** Waits out any lag first, as the game would. Returns the answer. */
  async type(line: string): Promise<string> {
    const { scratch, player } = this;
    const body = player.link?.puppet ?? player;
    const free = await scratch.waitUntil(
      () => body.busyUntil <= scratch.world.clock.pulse,
      LONGEST_LAG_SECONDS,
    );
    if (!free) fail(`${this.name} has been unable to act for an hour.`);
    scratch.catchUp();
    scratch.transcript.add(this.name, `> ${line}`);
    this.output = '';
    this.hear((await this.connection?.answer(line)) ?? '');
    scratch.catchUp();
    return this.output;
  }

  /** Runs Lua in its own state. */
  evaluate(code: string): (LuaData | undefined)[] {
    const script = this.scratch.driver.game.scripting.states.of(this.player);
    return evaluate(script ?? fail(`${this.name} has no Lua state.`), code);
  }

  listen(): void {
    const connection = this.connection;
    if (!connection) return;
    this.hear(connection.read());
    // Only the text is wanted, and a long wait would pile the rest up.
    connection.messages.length = 0;
  }

  private hear(text: string): void {
    if (text === '') return;
    this.output += text;
    if (this.output.length > 2 * MOST_OUTPUT_KEPT) this.output = this.output.slice(-MOST_OUTPUT_KEPT);
    this.scratch.transcript.add(this.name, text);
  }
}
