/** Seeing a party's fights through. */
import { protectionOf } from '../../../rules/combat/protection.ts';
import { controllerOf } from '../../../rules/groups/membership.ts';
import type { Character } from '../../../world/character.ts';
import { PULSES } from '../../../world/clock.ts';
import type { GameEvents } from '../../../world/events.ts';
import { Mob } from '../../../world/mob.ts';
import { fail } from '../results.ts';
import type { Bot } from './bot.ts';
import { Bout } from './bout.ts';
import { describeMobs } from './naming.ts';
import type { Party } from './party.ts';
import { attacksOn, curesOf, isReady, lineFor } from './tactics.ts';

const BLOWS_TO_KILL = 4;
const HEAL_BELOW_PERCENT = 45;
/** After so many rounds with no gain, it tries something else. */
const IDLE_ROUNDS = 10;
const RECOVERIES_WORTH_A_NOTE = 3;

export class Fighting {
  private readonly scriptedLevels: number[] = [];
  private readonly bouts = new Map<Mob, Bout>();
  private turns = 0;

  constructor(private readonly party: Party) {}

  /** From 0 to 1: how near it has come to killing a mob that still lives. */
  get headway(): number {
    return Math.max(0, ...[...this.bouts.values()].map(({ mob, lowest }) => (mob.gone ? 0 : 1 - lowest)));
  }

  /** Of those with scripts, since it makes short work of the rest. */
  get highestFoeLevel(): number | undefined {
    return this.scriptedLevels.length > 0 ? Math.max(...this.scriptedLevels) : undefined;
  }

  /** A mob that no script watches has no phases, so a gifted bot makes short work of it. */
  adjust(wound: GameEvents['harming']): void {
    const { victim, attacker } = wound;
    if (!(victim instanceof Mob) || !attacker || !this.party.has(controllerOf(attacker))) return;
    const bout = this.boutWith(victim);
    if (wound.amount > 0 && !this.party.manner.honest && !this.party.isScripted(victim))
      wound.amount = Math.max(wound.amount, Math.ceil(victim.stat('max_hit') / BLOWS_TO_KILL));
    wound.amount = Math.min(wound.amount, bout.allowance);
    bout.noteWound(wound.amount);
  }

  /** Returns once nobody of the party is fighting. */
  async finish(): Promise<void> {
    const { party } = this;
    const fighters = () => party.members.filter(({ player }) => player.opponent);
    let main: Bout | undefined;
    for (let [first] = fighters(); first; [first] = fighters()) {
      const foe = first.player.opponent;
      if (!(foe instanceof Mob)) fail(`The bot has been set against ${foe?.name}.`);
      const bout = this.boutWith(foe);
      if (!main || main.mob.gone || main.mob.room !== foe.room) main = bout;
      this.requireHope(main);
      this.chooseFoe(main, bout, fighters());
      party.sustain();
      for (const bot of party.members) await this.act(bot, main);
      await party.scratch.waitUntil(() => fighters().length === 0, 1);
      for (const each of new Set([main, bout])) each.pass(PULSES.second);
      if (main.mob.gone && main.recoveries >= RECOVERIES_WORTH_A_NOTE)
        party.notes.add(`In a fight, ${this.describe(main)} can heal again and again before it dies.`);
    }
  }

  private describe({ mob }: Bout): string {
    return describeMobs(mob.world, [mob.vnum]);
  }

  private boutWith(mob: Mob): Bout {
    const known = this.bouts.get(mob);
    if (known) return known;
    const isScripted = this.party.isScripted(mob);
    const isFirst = ![...this.bouts.keys()].some(({ vnum }) => vnum === mob.vnum);
    const bout = new Bout(mob, this.party.manner.lingers === true && isScripted && isFirst);
    if (isScripted) this.scriptedLevels.push(mob.level);
    this.bouts.set(mob, bout);
    return bout;
  }

  private requireHope(bout: Bout): void {
    const { lacks, leader, highestLevel, manner } = this.party;
    const fitLevel = Math.min(bout.mob.level, highestLevel);
    const isOutclassed = bout.isLong && leader.player.level < fitLevel && !manner.honest;
    if (!isOutclassed && !bout.isHopeless) return;
    if (leader.player.level < fitLevel) lacks.level = fitLevel;
    else lacks.foeLevel = bout.mob.level;
    lacks.permission ||= bout.isHarmless;
    fail(`Cannot kill ${this.describe(bout)}: ${bout.account}`);
  }

  /** A mob that will not weaken may be shielded or healed by another. A player would flee, and come back for that one. */
  private chooseFoe(main: Bout, current: Bout, fighters: Bot[]): void {
    if (current.idleRounds < IDLE_ROUNDS) return;
    const { party } = this;
    const isSuspect = (other: Character): other is Mob =>
      other instanceof Mob &&
      other !== main.mob &&
      !other.master &&
      !party.spared.has(other.vnum) &&
      (!other.fromReset || other.opponent !== undefined || party.isScripted(other)) &&
      !protectionOf(other, party.leader.player) &&
      this.boutWith(other).idleRounds < IDLE_ROUNDS;
    const foe = main.mob.room.characters.find(isSuspect) ?? main.mob;
    for (const { player } of fighters) if (player.room === foe.room) player.opponent = foe;
  }

  private async act(bot: Bot, main: Bout): Promise<void> {
    const { player, world } = bot;
    const foe = player.opponent;
    if (!foe || player.busyUntil > world.clock.pulse || player.position !== 'standing') return;
    const ready = bot.abilities.filter((known) => known.ability.effects.length > 0 && isReady(player, known));
    const patient = this.party.members.find(
      ({ player: other }) => other.room === player.room && other.healthPercent < HEAL_BELOW_PERCENT,
    );
    const [cure] = patient ? curesOf(player, ready) : [];
    if (patient && cure && (patient === bot || cure.ability.target !== 'self'))
      return void (await bot.actor.type(lineFor(world, cure, patient === bot ? '' : patient.actor.name)));
    const attacks = attacksOn(foe, player, ready);
    // Only one kind of harm may stop a mob's healing.
    const attack = attacks[main.idleRounds < IDLE_ROUNDS ? 0 : this.turns++ % attacks.length];
    if (attack) await bot.actor.type(lineFor(world, attack));
  }
}
