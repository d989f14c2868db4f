import { isDeviceName } from '../base/file-names.ts';
import { createPlayer } from '../rules/presence.ts';
import type { Settings } from '../content/settings/schema.ts';
import { escapeMarkup } from '../text/markup.ts';
import { UserError } from '../base/problem.ts';
import { subscriberOf } from '../net/addresses.ts';
import { completeWord } from '../text/words.ts';
import { type Clock, PULSES } from '../world/clock.ts';
import { playerName } from '../world/player.ts';
import type { World } from '../world/world.ts';
import type { Bodies } from './bodies.ts';
import { askOrigin, offerHelp } from './creation.ts';
import { ask, askNewPassword, askUntil, Hangup } from './dialogue.ts';
import type { Roster } from '../store/roster.ts';
import type { FairShares } from './fair-shares.ts';
import type { Session } from './session.ts';

const PASSWORD_TRIES = 3;
/** Words that commands read as something else. */
const RESERVED_NAMES = ['All', 'Self', 'You', 'Someone', 'Something', 'The', 'Help'];

/** A character's name is also that of its state file, and a game may be moved to Windows. */
const isReserved = (name: string) => RESERVED_NAMES.includes(name) || isDeviceName(name);

/** Counts what each address does, and forgets it all once per period. */
class Throttle {
  private readonly counts = new Map<string, number>();

  constructor(
    clock: Clock,
    periodPulses: number,
    private readonly most: number,
  ) {
    clock.every(periodPulses, () => this.counts.clear());
  }

  /** Takes one of the address's turns, if any is left. */
  take(address: string): boolean {
    const subscriber = subscriberOf(address);
    const count = this.counts.get(subscriber) ?? 0;
    if (count >= this.most) return false;
    this.counts.set(subscriber, count + 1);
    return true;
  }

  giveBack(address: string): void {
    const subscriber = subscriberOf(address);
    this.counts.set(subscriber, Math.max(0, (this.counts.get(subscriber) ?? 0) - 1));
  }
}

/** Takes a connection from the greeting into the game. */
export class Login {
  private readonly guesses: Throttle;
  private readonly creations: Throttle;

  constructor(
    private readonly world: World,
    private readonly roster: Roster,
    private readonly bodies: Bodies,
    private readonly shares: FairShares,
    private readonly settings: Settings,
  ) {
    const perAddress = settings.limits.connections_per_address;
    this.guesses = new Throttle(world.clock, PULSES.tick, 2 * perAddress);
    this.creations = new Throttle(world.clock, 10 * PULSES.tick, 3 * perAddress);
  }

  async run(session: Session): Promise<void> {
    session.write(this.greeting());
    try {
      while (!session.player && session.open) {
        const name = await this.askName(session);
        await (this.roster.has(name) ? this.welcomeBack(session, name) : this.create(session, name));
      }
    } catch (error) {
      if (error instanceof UserError) session.write(`${escapeMarkup(error.message)}\n`);
      session.close();
      if (!(error instanceof Hangup || error instanceof UserError)) throw error;
    }
  }

  /** Guesses are counted before they are checked, so many at once get no further than one after another. */
  async checkPassword(session: Session, name: string, password: string): Promise<boolean> {
    if (!this.guesses.take(session.address))
      throw new UserError('Too many attempts from your address. Try again in a minute.');
    let isWrong = false;
    try {
      // Others see a character come and go, so it waits to log in as it would to act.
      const wait = this.shares.waitOf(name);
      if (wait > 0) await new Promise<void>((resolve) => this.world.clock.after(wait, resolve));
      isWrong = !(await this.roster.checkPassword(name, password, session));
      return !isWrong;
    } finally {
      if (!isWrong) this.guesses.giveBack(session.address);
    }
  }

  /** For a session that has just given the right password. */
  enter(session: Session, name: string, onAdmitted?: () => void): void {
    this.shares.meter(session, () => this.bodies.enter(session, name, { onAdmitted }));
  }

  /** The licences of old worlds require their credits, which their greetings hold. */
  private greeting(): string {
    const helps = [...this.world.areas.values()].flatMap((area) => area.data.helps);
    const greeting = helps.find((help) => help.keywords.includes('greeting'))?.text.trimEnd();
    return `${greeting ?? `Welcome to &W${escapeMarkup(this.settings.name)}&D.`}&D\n(If you use a screen reader, type: screen reader)\n\n`;
  }

  private async askName(session: Session): Promise<string> {
    for (;;) {
      const line = await ask(session, 'What is your name? ');
      const name = playerName(line);
      if (name && (this.roster.has(name) || !isReserved(name))) return name;
      if (offerHelp(session, this.world, line, 'creation')) continue;
      if (/^screen +reader$/i.test(line)) {
        session.screenReader = true;
        session.write('Screen reader mode is on.\n');
      } else {
        session.write(
          name ? 'The game needs that word for itself.\n' : 'Use 3 to 12 letters, from A to Z.\n',
        );
      }
    }
  }

  private async welcomeBack(session: Session, name: string): Promise<void> {
    for (let tries = 0; tries < PASSWORD_TRIES; tries++) {
      if (await this.checkPassword(session, name, await ask(session, 'Your password: ', { secret: true }))) {
        return this.enter(session, name);
      }
      session.write('That is not right.\n');
    }
    throw new UserError('Too many tries. Goodbye.');
  }

  private async create(session: Session, name: string): Promise<void> {
    const { world, roster } = this;
    const read = (line: string) => completeWord(line, ['yes', 'no']);
    if (
      (await askUntil(
        session,
        `Nobody here is called ${name}. Make a new character (y/n)? `,
        read,
        'Type y or n.',
      )) === 'no'
    )
      return;
    if (!world.events.allows('admitting', { name, link: session })) throw new Hangup();
    if (!this.creations.take(session.address))
      throw new UserError('Too many new characters from your address. Try again in ten minutes.');

    const password = await askNewPassword(session);
    const origin = await askOrigin(session, name, world);
    const passwordHash = await roster.hashPassword(password, session);
    if (!session.open) return;
    if (roster.has(name)) return session.write(`Someone else has just taken ${name}. Please choose again.\n`);
    // A ban or a wizlock may have come while the questions were being answered.
    if (!world.events.allows('admitting', { name, link: session })) throw new Hangup();
    const player = createPlayer(world, origin);
    roster.register(player, passwordHash);
    this.shares.meter(session, () => this.bodies.enterNew(session, player));
    const welcome = world.rulebook.help.get('welcome');
    if (welcome) player.send(`\n${welcome.text.trimEnd()}&D`);
  }
}
