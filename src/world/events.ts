import type { AreaData, HelpData, RecordKind } from '../content/areas/schema.ts';
import type { DamageKind, Direction } from '../content/vocabulary.ts';
import type { Area } from './area.ts';
import type { Weather } from './calendar.ts';
import type { Channel } from './channel.ts';
import type { Affect, Character } from './character.ts';
import type { Item } from './item.ts';
import type { Link } from './link.ts';
import type { Mob } from './mob.ts';
import type { Player } from './player.ts';
import type { Room } from './room.ts';
import type { Zone } from './zone.ts';
import type { Vault } from './vault.ts';

/** The only ways for items and gold to enter the world, and to leave it. */
export type Source =
  'reset' | 'login' | 'script' | 'staff' | 'shop' | 'spell' | 'corpse' | 'coins' | 'outfit' | 'sacrifice';
export type Sink =
  'logout' | 'script' | 'staff' | 'shop' | 'consumed' | 'decay' | 'coins' | 'sacrifice' | 'purged';

/**
 * Who and what a narrated line is about. A template's codes stand for:
 *   $n $e $m $s   the actor: name, he, him, his      $p $P   item and otherItem
 *   $N $E $M $S   the victim, likewise               $t      text
 * Anything that a player or builder wrote goes in as `text`, never into the template.
 */
export interface Scene {
  actor: Character;
  victim?: Character;
  item?: Item;
  otherItem?: Item;
  text?: string;
  /** Speech or a gesture: it is noticed however stealthy the actor, except by those who ignore the actor. */
  deliberate?: boolean;
  /** `text` is someone's own words, for the victim alone. */
  confided?: boolean;
  /** Onlookers are not told of it in a crowd, where everyone doing it would drown all else. */
  commonplace?: boolean;
}

/** What listeners may know of a command. `Command` says what each field means. */
export interface CommandTraits {
  name: string;
  trust?: number;
  secret?: boolean;
  private?: boolean;
  typedOnly?: boolean;
}

interface ItemEvent {
  character: Character;
  item: Item;
}

interface AffectEvent {
  character: Character;
  affect: Affect;
}

/** Raised before anything changes. A listener refuses by returning false, and tells the character why. */
interface Requests {
  /** `resumed` is true of someone who was playing before a reboot or a crash. */
  admitting: { name: string; link: Link; player?: Player; resumed?: boolean };
  /** `command` is the word typed if none is `found`. A `secret` line may hold a password, and has no text here. */
  commanding: { character: Character; command: string; text: string; found?: CommandTraits; secret: boolean };
  moving: { character: Character; direction: Direction | undefined; to: Room };
  /** A listener may put an instance's copy in the place of `to`. */
  entering_area: { player: Player; to: Room };
  getting: ItemEvent;
  discarding: ItemEvent & { how: 'sell' | 'sacrifice' };
  attacking: { attacker: Character; victim: Character };
  /** A spell, or a skill with effects, is about to be tried. */
  performing: { actor: Character; name: string; victim?: Character; item?: Item };
  /** An effect of a spell or skill calls for the Lua function `lua`. False means that it could not be run. */
  invoking: {
    actor: Character;
    victim: Character;
    item?: Item;
    name: string;
    level: number;
    text: string;
    lua: string;
  };
  resetting: { area: Area };
  /** The victim has had its last blow. A refusal spares it. */
  perishing: { victim: Character; killer: Character | undefined };
}

export type Trade = 'buy' | 'sell' | 'repair' | 'pet' | 'heal';

/** Raised before anything changes. Listeners answer by changing the payload. */
interface Questions {
  /** Listeners may change `amount`, and the world too. */
  harming: { victim: Character; attacker?: Character; amount: number; noun?: string; kind?: DamageKind };
  /** Listeners may set `verdict`, which if it is text is a refusal, and must change nothing else. */
  challenging: { attacker: Player; victim: Player; verdict?: boolean | string };
  /** Listeners may change `price`, and must change nothing else. `ware` is an item, a pet or the name of a spell. */
  pricing: { price: number; trade: Trade; customer: Character; keeper?: Mob; ware: Item | Mob | string };
  /** A player wants to walk to a place, named in lower case. Listeners who know it set `rooms`, to vnums. */
  seeking_place: { player: Player; name: string; rooms?: number[] };
  /** A player is about to enter the game. Listeners may add to the `pages` that it is shown first. */
  greeting: { player: Player; pages: string[] };
  /** A line of `who` is being written. Listeners may add to `tags`, and must change nothing else. */
  listing: { viewer: Character; player: Player; tags: string[] };
}

/** Raised once a step is whole. */
interface Notices {
  /** The player is loaded or made, and in no room yet. */
  player_opened: { player: Player; isNew: boolean };
  entered_game: { player: Player };
  /** The player has a new link, at login or by taking over the body. */
  linked: { player: Player };
  lost_link: { player: Player };
  /** A GMCP message from the client. */
  data_received: { player: Player; name: string; data: unknown };
  /** The client has begun to take GMCP or MSDP. */
  data_wanted: { player: Player };
  /** A prompt is about to go to a client that takes GMCP or MSDP. Listeners must not change the world. */
  prompting: { player: Player };
  /** Before the last save. */
  leaving_game: { player: Player };
  /** The last moment at which the player is whole and in a room: what is saved is taken now. */
  closing_player: { player: Player };
  /** A mob or a player is gone. */
  removed: { character: Character };
  /** A known command is about to run. `text` is empty if the command is secret. */
  commanded: { character: Character; command: CommandTraits; text: string };
  save_wanted: { player: Player };
  /** About once a minute, at a different pulse for each player. */
  ticked: { player: Player };

  /** Every placement in a room, before the look. With no `cause`, the character was put there to stay. */
  entered_room: { character: Character; from: Room; cause?: 'walked' | 'forced' };
  /** After walking in and looking. `direction` is the way that it went. */
  arrived: { character: Character; from: Room; direction: Direction | undefined };
  looked: { character: Character };
  /** A character's line in a room is being written. Listeners may add to `tags`, and must change nothing else. */
  labelling: { observer: Character; character: Character; tags: string };
  /** `mstat`, `ostat` or `rstat` is being written. Listeners may add to `facts`. */
  inspecting: { subject: Character | Item | Room; facts: [label: string, value: string][] };
  /** `score` is being written. Listeners may add to `lines`. */
  scoring: { player: Player; lines: string[] };
  /** Someone wants help. Listeners may add to `pages`. */
  gathering_help: { pages: HelpData[] };
  /** The character is erased and its name is free. What listeners change is saved with the erasure. */
  player_deleted: { name: string };
  /** Something that the staff should know of, even while none is online. `text` is markup. */
  staff_alerted: { kind: string; text: string };
  spawned: { mob: Mob };
  /** A mob's turn to act by itself. Only areas that hold a player have turns. */
  mob_turn: { mob: Mob };
  /** An area was edited or reloaded, or is new. Records that are unchanged are the same objects as in `before`. */
  area_changed: { area: Area; before: AreaData };
  /** A builder wants to delete a record. Listeners add whatever still needs it to `referrers`. */
  deleting: { kind: RecordKind; vnum: number; referrers: string[] };
  area_reset: { zone: Zone };
  hour_passed: { hour: number };
  /** Postponed. */
  weather_changed: { weather: Weather; before: Weather };
  /** Postponed to the end of the command or pulse. `template` is what bystanders, or the victim, were told. */
  narrated: { room: Room; scene: Scene; template: string; audience: 'victim' | 'room' };

  /** Bookkeeping, raised in mid-step: listeners must not change the world. */
  /** The item was left on a floor by someone, rather than laid there by an area. */
  littered: { item: Item };
  room_altered: { room: Room };
  weather_held: { weather: Weather };
  item_created: { item: Item; source: Source };
  item_vaulted: { item: Item };
  /** Listeners add the vaults that are in memory. */
  seeking_vaults: { vaults: Vault[] };
  item_destroyed: { item: Item; sink: Sink };
  /** A player has parted with coins that may still exist, or, if `amount` is negative, has had such coins. */
  coins_passed: { player: Player; amount: number; by: 'hand' | 'script' };
  /** All of this name's corpses are wanted, even those whose rooms have not loaded. */
  seeking_corpses: { name: string };
  gold_changed: { amount: number; cause: Source | Sink };

  got_item: ItemEvent;
  lost_item: ItemEvent;
  picked_up: ItemEvent;
  dropped: ItemEvent;
  wore: ItemEvent;
  took_off: ItemEvent;
  examined: ItemEvent;
  sacrificed: ItemEvent;
  /** It has moved, and those who could follow it have done so. */
  moved_on: { character: Character; from: Room };
  repaired: ItemEvent;
  used: ItemEvent & { verb: string };
  bought: ItemEvent & { keeper: Mob; quantity: number };
  /** The item may be gone, if the keeper stocks its like. Postponed. */
  sold: ItemEvent & { keeper: Mob };
  /** The item would not be used by someone of this alignment. Postponed. */
  recoiled: ItemEvent;
  gave: { giver: Character; receiver: Character; item: Item };
  bribed: { giver: Character; receiver: Character; amount: number };

  /** `lineFor` gives the whole line of markup for the speaker, for one of the `listeners`, or for anyone else. */
  spoke: {
    speaker: Character;
    channel: string;
    text: string;
    listeners: readonly Character[];
    lineFor(hearer?: Character): string;
    /** Of speech on a channel. `signature` is the speaker as listeners read it. */
    broadcast?: { channel: Channel; signature: string; audience?: ReadonlySet<string> };
  };

  /** After `talk`, or an `ask` that no script has answered. `text` is empty for a mere greeting. */
  addressed: { speaker: Character; mob: Mob; text: string };
  /** Someone has used a social. Postponed. */
  gestured: { actor: Character; name: string; victim: Character | undefined; room: Room };

  fight_started: { character: Character; opponent: Character };
  fight_ended: { character: Character };
  fight_round: { character: Character; opponent: Character };
  /** The victim has had its last blow, and is still in the room with its belongings. */
  dying: { victim: Character; killer: Character | undefined };
  /** A mob is gone by now, and a player is back at the start room. */
  died: { victim: Character; killer: Character | undefined; room: Room; corpse: Item };
  /** A player has had a share of the experience for a kill. Postponed. */
  earned_exp: { player: Player; amount: number; vnum: number; room: Room };
  /** Staff have changed a player's level or trust. */
  rank_changed: { player: Player };
  gained_level: { player: Player };
  /** The victim was hurt, and lived. */
  wounded: { victim: Character; attacker: Character | undefined; amount: number };
  /** A mob has been given a grudge without a blow. */
  provoked: { mob: Mob; enemy: Player };
  /** Any grudge that it had is over. */
  soothed: { character: Character };
  item_damaged: ItemEvent;
  practised: { player: Player; name: string };

  affect_added: AffectEvent;
  /** Once a tick. */
  affect_aged: AffectEvent;
  affect_ended: AffectEvent;
  joined_group: { character: Character; leader: Character };
  left_group: { character: Character; leader: Character };
}

export type GameEvents = Requests & Questions & Notices;
