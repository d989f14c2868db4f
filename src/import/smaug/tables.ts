import { WEAR_SLOTS } from '../../content/vocabulary.ts';
import { names, numbered, type Tables } from '../are/tables.ts';
import {
  DIKU_APPLIES,
  DIKU_ITEM_TYPES,
  DIKU_MOB_FLAGS,
  DIKU_OBJECT_FLAGS,
  DIKU_SECTORS,
  DIKU_SPELLS,
  DIKU_WEAR_FLAGS,
  MERC_TABLES,
} from '../merc/tables.ts';

export const SMAUG_TABLES: Tables = {
  ...MERC_TABLES,
  mobFlags:
    names(`${DIKU_MOB_FLAGS} immortal deadly polyself meta_aggr guardian running nowander mountable mounted
    scholar secretive hardhat mobinvis noassist autonomous pacifist noattack annoying statshield prototype`),
  affects: [
    ...MERC_TABLES.affects,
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
  sectors: names(`${DIKU_SECTORS} underwater air desert - oceanfloor underground lava swamp ice`),
  doors: ['', 'isdoor', 'isdoor pickproof'],
  exitFlags: names(`isdoor closed locked secret swim pickproof fly climb dig eatkey nopassdoor hidden passage
    portal - - can_climb can_enter can_leave auto noflee searchable bashed bashproof nomob window can_look isbolt
    bolted`),
  objectFlags:
    names(`glow hum dark loyal ${DIKU_OBJECT_FLAGS} antimage antithief antiwarrior anticleric organic metal
    donation clanobject clancorpse antivampire antidruid hidden poisoned covering deathrot buried prototype
    nolocate groundrot`),
  wearFlags: names(`${DIKU_WEAR_FLAGS} _dual_ ears eyes missile back face ankle`),
  itemTypes:
    names(`${DIKU_ITEM_TYPES} blood bloodstain scraps pipe herbcon herb incense fire book switch lever
    pullchain button dial rune runepouch match trap map portal paper tinder lockpick spike disease oil fuel puddle
    - missileweapon projectile quiver shovel salve cook keyring odor chance`),
  applies:
    names(`${DIKU_APPLIES} cha affected resistant immune susceptible weaponspell lck backstab pick track steal
    sneak hide palm detrap dodge peek scan gouge search mount disarm kick parry bash stun punch climb grip scribe
    brew wearspell removespell`),
  wearSlots: WEAR_SLOTS.slice(0, 26),
  spells: new Map([
    ...DIKU_SPELLS,
    ...numbered(`84 restore mana, 85 create fire, 88 fireshield, 89 shockshield, 91 scry,
  131 restore mana, 205 slink, 208 valiance, 212 dragonskin, 213 inner warmth, 226 elven beauty, 227 dragon wit,
  228 sagacity`),
  ]),
  races: names(`human elf dwarf halfling pixie vampire half-ogre half-orc half-troll half-elf gith drow
  sea-elf lizardman gnome - - - - troll ant ape baboon bat bear bee beetle boar bugbear cat dog dragon ferret fly
  gargoyle gelatin ghoul gnoll gnome goblin golem gorgon harpy hobgoblin kobold lizardman locust lycanthrope
  minotaur mold mule neanderthal ooze orc rat rustmonster shadow shapeshifter shrew shrieker skeleton slime snake
  spider stirge thoul troglodyte undead wight wolf worm zombie bovine canine feline porcine mammal rodent avis
  reptile amphibian fish crustacean insect spirit magical horse animal humanoid monster god`),
  classes: names('mage cleric thief warrior vampire druid ranger augurer paladin nephandi savage'),
  // Numbers from 100 are the later numbering.
  positions: new Map([
    [4, 'sleeping'],
    [5, 'resting'],
    [6, 'sitting'],
    [104, 'sleeping'],
    [106, 'resting'],
    [108, 'sitting'],
  ]),
};
