import { names } from './meanings.ts';

/** What each dialect's numbers stand for. The names are FUSS's words wherever it has one. */
export interface Tables {
  mobFlags: string[];
  affects: string[];
  damageKinds: string[];
  roomFlags: string[];
  sectors: string[];
  /** The exit flags of each small door value. A value past these is a set of `exitFlags` bits. */
  doors: string[];
  exitFlags: string[];
  objectFlags: string[];
  wearFlags: string[];
  itemTypes: string[];
  applies: string[];
  /** How many of the game's wear slots it has. */
  wearSlots: number;
}

const WEAR_FLAGS = 'take finger neck body head legs feet hands arms shield about waist wrist wield hold';
const ITEM_TYPES = `none light scroll wand staff weapon fireweapon missile treasure armor potion worn furniture
  trash oldtrap container note drinkcon key food money pen boat corpse corpse_pc fountain pill`;
const APPLIES = `none str dex int wis con sex class level age height weight max_mana max_hit max_move gold
  experience armor hitroll damroll saves saves saves saves saves`;
const OBJECT_FLAGS = 'evil invis magic nodrop bless antigood antievil antineutral noremove inventory';
const MOB_FLAGS = 'npc sentinel scavenger - - aggressive stayarea wimpy pet train practice';
const SECTORS = 'inside city field forest hills mountain water_swim water_noswim';

const MERC: Tables = {
  mobFlags: names(MOB_FLAGS),
  affects:
    names(`blind invisible detect_evil detect_invis detect_magic detect_hidden hold sanctuary faerie_fire
    infrared curse _flaming poison protect _paralysis sneak hide sleep charm flying pass_door`),
  damageKinds: [],
  roomFlags: names('dark - nomob indoors - - - - - private safe solitary petshop norecall'),
  sectors: names(`${SECTORS} underwater air desert`),
  // Values past 2 are Envy's.
  doors: [
    '',
    'isdoor',
    'isdoor pickproof',
    'isdoor bashproof',
    'isdoor pickproof bashproof',
    'isdoor nopassdoor',
    'isdoor pickproof nopassdoor',
    'isdoor bashproof nopassdoor',
    'isdoor pickproof bashproof nopassdoor',
  ],
  exitFlags: names('isdoor closed locked - - pickproof nopassdoor'),
  objectFlags: names(`glow hum dark lock ${OBJECT_FLAGS}`),
  wearFlags: names(WEAR_FLAGS),
  itemTypes: names(ITEM_TYPES),
  applies: names(APPLIES),
  wearSlots: 18,
};

export const ROM: Tables = {
  ...MERC,
  mobFlags: names(`${MOB_FLAGS} - - - undead - cleric mage thief warrior noalign nopurge outdoors - indoors -
    healer gain update_always changer`),
  affects: names(`blind invisible detect_evil detect_invis detect_magic detect_hidden detect_good sanctuary
    faerie_fire infrared curse - poison protect_evil protect_good sneak hide sleep charm flying pass_door haste
    calm plague weaken dark_vision berserk swim regeneration slow`),
  damageKinds:
    names(`summon charm magic weapon blunt pierce slash fire cold electricity acid poison drain holy
    energy mental disease drowning light sound - - - wood silver iron`),
  roomFlags: [...MERC.roomFlags, ...names('imp_only gods_only heroes_only newbies_only law nowhere')],
  doors: ['', 'isdoor', 'isdoor pickproof', 'isdoor nopassdoor', 'isdoor pickproof nopassdoor'],
  objectFlags: [
    ...MERC.objectFlags,
    ...names(
      'nopurge rot_death vis_death - nonmetal nolocate melt_drop had_timer sell_extract - burn_proof nouncurse',
    ),
  ],
  wearFlags: names(`${WEAR_FLAGS} no_sac float`),
  itemTypes: names(`${ITEM_TYPES} protect map portal warp_stone room_key gem jewelry jukebox`),
};

export const SMAUG: Tables = {
  mobFlags: names(`${MOB_FLAGS} immortal deadly polyself meta_aggr guardian running nowander mountable mounted
    scholar secretive hardhat mobinvis noassist autonomous pacifist noattack annoying statshield prototype`),
  affects: [
    ...MERC.affects,
    ...names(
      'floating truesight detect_traps scrying fireshield shockshield - iceshield possess berserk aqua_breath',
    ),
  ],
  damageKinds:
    names(`fire cold electricity energy blunt pierce slash acid poison drain sleep charm hold nonmagic
    plus1 plus2 plus3 plus4 plus5 plus6 magic paralysis`),
  roomFlags:
    names(`dark death nomob indoors lawful neutral chaotic nomagic tunnel private safe solitary petshop
    norecall donation nodropall silence logspeech nodrop clanstoreroom nosummon noastral teleport teleshowdesc
    nofloor nosupplicate arena nomissile - - prototype dnd`),
  sectors: names(`${SECTORS} underwater air desert - oceanfloor underground lava swamp ice`),
  doors: ['', 'isdoor', 'isdoor pickproof'],
  exitFlags: names(`isdoor closed locked secret swim pickproof fly climb dig eatkey nopassdoor hidden passage
    portal - - can_climb can_enter can_leave auto noflee searchable bashed bashproof nomob window can_look isbolt
    bolted`),
  objectFlags:
    names(`glow hum dark loyal ${OBJECT_FLAGS} antimage antithief antiwarrior anticleric organic metal
    donation clanobject clancorpse antivampire antidruid hidden poisoned covering deathrot buried prototype
    nolocate groundrot`),
  wearFlags: names(`${WEAR_FLAGS} _dual_ ears eyes missile back face ankle`),
  itemTypes: names(`${ITEM_TYPES} blood bloodstain scraps pipe herbcon herb incense fire book switch lever
    pullchain button dial rune runepouch match trap map portal paper tinder lockpick spike disease oil fuel puddle
    - missileweapon projectile quiver shovel salve cook keyring odor chance`),
  applies:
    names(`${APPLIES} cha affected resistant immune susceptible weaponspell lck backstab pick track steal
    sneak hide palm detrap dodge peek scan gouge search mount disarm kick parry bash stun punch climb grip scribe
    brew wearspell removespell`),
  wearSlots: 26,
};

export const TABLES = { merc: MERC, rom: ROM, smaug: SMAUG };
