import { leaveFight } from '../../../rules/combat/fighting.ts';
import { leaveGame } from '../../../rules/presence.ts';
import { restore } from '../../../rules/regeneration.ts';
import type { Area } from '../../../world/area.ts';
import type { Affect, Character } from '../../../world/character.ts';
import type { Mob } from '../../../world/mob.ts';
import type { Player } from '../../../world/player.ts';
import type { Actor } from '../actor.ts';
import { TestFailure } from '../results.ts';
import type { ScratchGame } from '../scratch-game.ts';
import { Bot } from './bot.ts';
import type { Clues } from './clues.ts';
import { Fighting } from './fighting.ts';
import { Lacks } from './lacks.ts';

export interface Manner {
  /** It has no gifts of the body, so it must rest, and can die. */
  honest?: boolean;
  /** It draws out a fight with a scripted mob, and nothing kills it. */
  lingers?: boolean;
  relogs?: boolean;
}

export class Death extends TestFailure {}

/** docs/testing-quests.md lists all that the bot is given. Keep it true. */
const GIFTS: Affect = {
  source: 'walker',
  level: 1,
  ticks: 1_000_000,
  modifiers: { max_hit: 30_000, hitroll: 100, dex: 100 },
  affects: [],
};
const isGift = ({ source }: Affect) => source === GIFTS.source;

const isBreathless = (player: Player) =>
  player.room.data.sector === 'underwater' && !player.affectedBy('aqua_breath');

/** A bot and any companions, with all that they share. */
export class Party {
  readonly leader: Bot;
  readonly members: readonly Bot[];
  readonly fighting = new Fighting(this);
  readonly notes = new Set<string>();
  /** The vnums of mobs that the task needs alive. */
  readonly spared = new Set<number>();
  readonly areasSeen = new Set<Area>();
  lacks = new Lacks();
  /** That the task allows. */
  highestLevel = 1;
  wasHurt = false;
  deaths = 0;
  private deathsMourned = 0;
  private lastWound: string | undefined;
  private readonly subscriptions: (() => void)[];

  constructor(
    readonly scratch: ScratchGame,
    [leader, ...companions]: [Actor, ...Actor[]],
    readonly manner: Manner,
    private readonly clues: Clues,
  ) {
    this.leader = new Bot(leader, this);
    this.members = [this.leader, ...companions.map((actor) => new Bot(actor, this))];
    const { events } = scratch.world;
    this.areasSeen.add(leader.player.room.area);
    this.subscriptions = [
      events.on('harming', (wound) => {
        if (this.has(wound.victim)) [this.wasHurt, this.lastWound] = [true, wound.noun];
        this.fighting.adjust(wound);
      }),
      events.on('perishing', ({ victim }) => !(manner.lingers && this.has(victim))),
      events.on('died', ({ victim }) => void (this.deaths += Number(this.has(victim)))),
      events.on(
        'entered_room',
        ({ character }) => this.has(character) && this.areasSeen.add(character.room.area),
      ),
    ];
    this.sustain();
  }

  has(character: Character): boolean {
    return this.members.some(({ actor }) => this.scratch.world.findPlayer(actor.name) === character);
  }

  /** Whether a script may have a say in how a fight with it goes. */
  isScripted({ vnum, room }: Mob): boolean {
    const { triggers } = this.scratch.driver.game.scripting;
    return (
      this.clues.name(vnum) ||
      triggers.handlersOf('mob', vnum).length > 0 ||
      triggers.handlersOf('room', room.vnum).some(({ trigger }) => /fight|death/.test(trigger.name))
    );
  }

  /** Keeps the gifted whole, though not from drowning. */
  sustain(): void {
    const { honest = false } = this.manner;
    for (const { player } of this.members) {
      const wasGifted = player.affects.some(isGift);
      if (wasGifted === honest) {
        player.affects = honest
          ? player.affects.filter((affect) => !isGift(affect))
          : [...player.affects, { ...GIFTS }];
        player.recalculate();
        restore(player);
      }
      if (honest) continue;
      const { hit } = player;
      restore(player);
      if (isBreathless(player)) player.hit = hit;
    }
  }

  /** Throws, once, if anyone has died. */
  requireAlive(): void {
    if (this.deaths === this.deathsMourned) return;
    this.deathsMourned = this.deaths;
    if (this.lastWound === 'drowning')
      throw new Death('The bot drowned, with no way to breathe under water.');
    this.lacks.permission = true;
    throw new Death('The bot was killed outright.');
  }

  /** They leave the game, wherever they are and whatever they are doing. */
  disband(): void {
    for (const stop of this.subscriptions) stop();
    for (const { actor } of this.members) {
      if (actor.playing) {
        leaveFight(actor.player);
        leaveGame(actor.player);
      }
      this.scratch.actors.delete(actor.name);
    }
  }
}
