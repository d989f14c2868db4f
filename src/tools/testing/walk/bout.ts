import { counted } from '../../../text/words.ts';
import { PULSES } from '../../../world/clock.ts';
import type { Mob } from '../../../world/mob.ts';

/** In minutes of fighting. */
const PATIENCE = { harmless: 5, outclassed: 5, fruitless: 20, inAll: 120 };
/** A mob may come back from the brink this often, and still be thought mortal. */
const MOST_LIVES = 10;
/** Shares of a mob's full health. */
const REAL_GAIN = 0.02;
const GREAT_HEALING = 0.25;
const LINGERING_MINUTES = 5;

/** How the fight with one mob has gone, through any breaks in it. */
export class Bout {
  /** The least share of its health that the mob has had. */
  lowest = 1;
  /** How often it has got back much of its health at once. */
  recoveries = 0;
  private pulses = 0;
  private lastHarm = 0;
  private lastGain = { pulses: 0, health: 1 };
  private harmSinceGain = 0;
  private hitLeft: number;
  private hasHealed = false;

  constructor(
    readonly mob: Mob,
    /** It is to be worn down slowly and evenly, so that all its phases come round. */
    private readonly lingers: boolean,
  ) {
    this.hitLeft = mob.hit;
  }

  /** Since the mob was last brought lower than ever. */
  get idleRounds(): number {
    return (this.pulses - this.lastGain.pulses) / PULSES.round;
  }

  /** The most that a wound may take just now. */
  get allowance(): number {
    const left = 1 - this.pulses / (LINGERING_MINUTES * PULSES.tick);
    if (!this.lingers || left < -REAL_GAIN) return Infinity;
    return Math.max(0, this.mob.hit - Math.max(1, Math.floor(left * this.mob.stat('max_hit'))));
  }

  pass(pulses: number): void {
    this.pulses += pulses;
    if (this.allowance < Infinity) this.lastHarm = this.lastGain.pulses = this.pulses;
  }

  /** Before it is taken from the mob. */
  noteWound(amount: number): void {
    const { hit } = this.mob;
    const full = this.mob.stat('max_hit');
    this.hasHealed ||= hit > this.hitLeft;
    if (hit - this.hitLeft >= GREAT_HEALING * full) this.recoveries++;
    this.hitLeft = Math.max(0, hit - amount);
    this.lowest = Math.min(this.lowest, this.hitLeft / full);
    this.harmSinceGain += hit - this.hitLeft;
    if (amount > 0) this.lastHarm = this.pulses;
    if (this.lowest > this.lastGain.health - REAL_GAIN) return;
    this.lastGain = { pulses: this.pulses, health: this.lowest };
    this.harmSinceGain = 0;
  }

  get isHarmless(): boolean {
    return this.minutesSince(this.lastHarm) > PATIENCE.harmless;
  }

  /** Long enough that a character of the mob's own level should try instead. */
  get isLong(): boolean {
    return this.minutesSince(0) > PATIENCE.outclassed + (this.lingers ? LINGERING_MINUTES : 0);
  }

  get isHopeless(): boolean {
    return (
      this.isHarmless ||
      this.harmSinceGain > MOST_LIVES * this.mob.stat('max_hit') ||
      this.minutesSince(this.lastGain.pulses) > PATIENCE.fruitless ||
      this.minutesSince(0) > PATIENCE.inAll
    );
  }

  /** Why the mob is still alive. */
  get account(): string {
    const time = counted(Math.ceil(this.minutesSince(0)), 'minute');
    const lowest = `${Math.floor(this.lowest * 100)}% of its ${this.mob.stat('max_hit')} hit points`;
    if (this.isHarmless) return `no blow or spell has harmed it for ${PATIENCE.harmless} minutes.`;
    if (this.lowest === 0) return 'it is spared each time that it would die.';
    if (this.recoveries > 0)
      return `it heals each time that it is brought low. In ${time} it did so ${counted(this.recoveries, 'time')}, and never fell below ${lowest}.`;
    const cause =
      this.hasHealed && this.idleRounds > 1 ? 'it heals as fast as it is hurt' : 'it is too tough';
    return `${cause}. In ${time} it never fell below ${lowest}.`;
  }

  private minutesSince(pulses: number): number {
    return (this.pulses - pulses) / PULSES.tick;
  }
}
