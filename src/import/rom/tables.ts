import { names, type Tables } from '../are/tables.ts';
import { DIKU_ITEM_TYPES, DIKU_MOB_FLAGS, DIKU_WEAR_FLAGS, MERC_TABLES } from '../merc/tables.ts';

export const ROM_TABLES: Tables = {
  ...MERC_TABLES,
  mobFlags:
    names(`${DIKU_MOB_FLAGS} - - - undead - cleric mage thief warrior noalign nopurge outdoors - indoors -
    healer gain update_always changer`),
  affects: names(`blind invisible detect_evil detect_invis detect_magic detect_hidden detect_good sanctuary
    faerie_fire infrared curse - poison protect_evil protect_good sneak hide sleep charm flying pass_door haste
    calm plague weaken dark_vision berserk swim regeneration slow`),
  damageKinds:
    names(`summon charm magic weapon blunt pierce slash fire cold electricity acid poison drain holy
    energy mental disease drowning light sound - - - wood silver iron`),
  roomFlags: [...MERC_TABLES.roomFlags, ...names('imp_only gods_only heroes_only newbies_only law nowhere')],
  doors: ['', 'isdoor', 'isdoor pickproof', 'isdoor nopassdoor', 'isdoor pickproof nopassdoor'],
  objectFlags: [
    ...MERC_TABLES.objectFlags,
    ...names(
      'nopurge rot_death vis_death - nonmetal nolocate melt_drop had_timer sell_extract - burn_proof nouncurse',
    ),
  ],
  wearFlags: names(`${DIKU_WEAR_FLAGS} no_sac float`),
  wearSlots: [...MERC_TABLES.wearSlots, 'float'],
  itemTypes: names(`${DIKU_ITEM_TYPES} protect map portal warp_stone room_key gem jewelry jukebox`),
  raceFlags: new Map(
    Object.entries({
      elf: 'J 0 B 0',
      dwarf: 'J 0 L 0',
      giant: '0 0 HI 0',
      bat: 'TZ 0 0 0',
      bear: '0 0 EI 0',
      cat: 'Z 0 0 0',
      centipede: 'Z 0 FI E',
      doll: '0 ILMN E GHJKO',
      dragon: 'JT 0 BEH FI',
      fido: '0 0 0 C',
      fox: 'Z 0 0 0',
      goblin: 'J 0 0 C',
      hobgoblin: 'J 0 L 0',
      kobold: 'J 0 L C',
      lizard: '0 0 L I',
      modron: 'J BMN HIK 0',
      orc: 'J 0 0 0',
      'school monster': '0 B 0 C',
      snake: '0 0 L I',
      'song bird': 'T 0 0 0',
      troll: 'FJ 0 BE HK',
      'water fowl': 'T 0 0 0',
      wolf: 'Z 0 0 0',
      wyvern: 'DFT L 0 0',
    }),
  ),
};
