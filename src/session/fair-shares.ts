/** The one place that limits what a player takes from the others: room on their screens, and the game's time. */
import type { Settings } from '../content/settings/schema.ts';
import { CONNECTIONS_PER_SHARE, sharesPerAddress, subscriberOf } from '../net/addresses.ts';
import { follows } from '../rules/groups/following.ts';
import { type Clock, PULSES } from '../world/clock.ts';
import type { Link } from '../world/link.ts';
import { isImmortal, type Player } from '../world/player.ts';

/** A player's shares at this many commands a second. They grow with that setting. */
const USUAL_COMMANDS_PER_SECOND = 50;
const SCREEN_CHARACTERS = { atOnce: 10_000, perSecond: 500 };
const GAME_MILLISECONDS = { atOnce: 50, perSecond: 100 };
/** What a message costs besides its text, since a prompt follows it. */
const CHARACTERS_PER_MESSAGE = 20;
const LONGEST_WAIT_MS = 10_000;
const LONGEST_DEBT_PULSES = 30 * PULSES.second;
const SLOWED = "You are filling other players' screens, so your commands are slowed for a while.\n";

/** What each has used of something, which is forgiven at a steady rate. */
class Ledger {
  private readonly entries = new Map<string, { used: number; at: number }>();

  constructor(
    private readonly clock: Clock,
    private readonly atOnce: number,
    readonly perPulse: number,
  ) {
    clock.every(PULSES.tick, () => {
      for (const key of this.entries.keys()) if (this.usedBy(key) === 0) this.entries.delete(key);
    });
  }

  isOverdrawn(key: string): boolean {
    return this.usedBy(key) > this.atOnce;
  }

  add(key: string, amount: number): void {
    const used = Math.min(this.usedBy(key) + amount, this.atOnce + this.perPulse * LONGEST_DEBT_PULSES);
    this.entries.set(key, { used, at: this.clock.pulse });
  }

  private usedBy(key: string): number {
    const entry = this.entries.get(key);
    return entry ? Math.max(0, entry.used - (this.clock.pulse - entry.at) * this.perPulse) : 0;
  }
}

/** Counted by name and by address, so that neither logging in again nor more characters get round it. */
class Share {
  readonly byName: Ledger;
  private readonly byAddress: Ledger;

  constructor(clock: Clock, { atOnce, perSecond }: typeof SCREEN_CHARACTERS, { limits, pulse_ms }: Settings) {
    const ledger = (shares: number) =>
      new Ledger(clock, shares * atOnce, (shares * perSecond * pulse_ms) / 1000);
    const scale = Math.max(1, limits.commands_per_second / USUAL_COMMANDS_PER_SECOND);
    this.byName = ledger(scale);
    this.byAddress = ledger(scale * sharesPerAddress(limits));
  }

  /** Returns the pulses to wait, which are none unless the share was used up already. */
  charge(name: string, address: string, amount: number): number {
    const subscriber = subscriberOf(address);
    // So all its connections together get no more than the address's shares, and a quiet one is not held up.
    const cost = this.byAddress.isOverdrawn(subscriber) ? amount * CONNECTIONS_PER_SHARE : amount;
    const wait = this.byName.isOverdrawn(name) ? cost / this.byName.perPulse : 0;
    this.byName.add(name, cost);
    this.byAddress.add(subscriber, amount);
    return wait;
  }
}

/**
 * Measures all that a player's input sets off, whichever command, pet or script does it. Past a share, speech is
 * refused, and any other line that takes more of it makes the next one wait.
 */
export class FairShares {
  private readonly screens: Share;
  private readonly time: Share;
  private readonly longestWait: number;
  private readonly pulsesPerCommand: number;
  /** By name, in pulses and parts of a pulse. */
  private readonly heldUntil = new Map<string, number>();
  private readonly toldOfSlowing = new Set<string>();
  /** Whose input is running, and how much each other link has been sent meanwhile. */
  private sender: Link | undefined;
  private readonly sent = new Map<Link, number>();

  constructor(
    private readonly clock: Clock,
    settings: Settings,
  ) {
    this.screens = new Share(clock, SCREEN_CHARACTERS, settings);
    this.time = new Share(clock, GAME_MILLISECONDS, settings);
    this.longestWait = LONGEST_WAIT_MS / settings.pulse_ms;
    this.pulsesPerCommand = 1000 / (settings.limits.commands_per_second * settings.pulse_ms);
    clock.every(PULSES.tick, () => {
      this.toldOfSlowing.clear();
      for (const [name, until] of this.heldUntil) if (until < clock.pulse) this.heldUntil.delete(name);
    });
  }

  isFlooding(name: string): boolean {
    return this.screens.byName.isOverdrawn(name);
  }

  /** The whole pulses for which a player's input must wait. */
  waitOf(name: string): number {
    return Math.max(0, Math.floor(this.heldUntil.get(name) ?? 0) - this.clock.pulse);
  }

  /** The network limits lines, and knows nothing of how many commands each one holds. */
  countCommand(player: Player): void {
    this.hold(player, this.pulsesPerCommand);
  }

  /** Hears of all that is written to any link. What a snoop copies is not the doing of whoever is watched. */
  noteOutput(listener: Link, markup: string): void {
    const { sender } = this;
    if (sender && listener !== sender)
      this.sent.set(listener, (this.sent.get(listener) ?? 0) + markup.length + CHARACTERS_PER_MESSAGE);
    if (!listener.onOutput) return;
    this.sender = undefined;
    listener.onOutput(markup);
    this.sender = sender;
  }

  /** Runs what a link's input asks for, and charges its player, whom the action may bring in or take out. */
  meter<Result>(link: Link, action: () => Result): Result {
    const before = link.player;
    const from = before?.room;
    // The calendar stands still in a game with a virtual clock. Should it jump, the wait is short.
    const began = this.clock.now();
    this.sender = link;
    try {
      return action();
    } finally {
      this.sender = undefined;
      const milliseconds = this.clock.now() - began;
      if (before && milliseconds > 0 && !isImmortal(before))
        this.hold(before, this.time.charge(before.name, link.address, milliseconds));
      const player = before ?? link.player;
      if (this.sent.size > 0) {
        if (player) this.chargeForScreens(link, player, player.room !== from);
        this.sent.clear();
      }
    }
  }

  /** The fullest screen counts. Those who follow a walker chose what they see, and share what they are seen to do. */
  private chargeForScreens(link: Link, player: Player, moved: boolean): void {
    let most = 0;
    let party = 1;
    for (const [{ player: listener }, characters] of this.sent) {
      if (moved && listener && follows(listener, player)) party++;
      else most = Math.max(most, characters);
    }
    this.hold(player, this.screens.charge(player.name, link.address, most / party));
    if (
      !this.isFlooding(player.name) ||
      this.waitOf(player.name) === 0 ||
      this.toldOfSlowing.has(player.name)
    )
      return;
    this.toldOfSlowing.add(player.name);
    link.write(SLOWED);
  }

  private hold({ name }: Player, pulses: number): void {
    if (pulses === 0) return;
    const from = Math.max(this.clock.pulse, this.heldUntil.get(name) ?? 0);
    this.heldUntil.set(name, from + Math.min(pulses, this.longestWait));
  }
}
