import { LEVEL, MAX_VNUM } from '../content/vocabulary.ts';
import { PULSES } from '../world/clock.ts';

/** SMAUG's names for the levels from 51 up. */
const STAFF_RANKS =
  'NEOPHYTE ACOLYTE CREATOR SAVIOR DEMI TRUEIMM LESSER GOD GREATER ASCENDANT SUB_IMPLEM IMPLEMENTOR ETERNAL INFINITE SUPREME'.split(
    ' ',
  );

/** The global `systeminfo`, which files that are read as data have too. */
export const SYSTEM_INFO = {
  PLAYER_DIR: '../players/',
  LUA_DIR: '../lua/',
  LUA_STARTUP: '../lua/startup.lua',
  LUA_MUD_STARTUP: '../lua/startup_mud.lua',
  MAX_LEVEL: LEVEL.maximum,
  MAX_VNUM,
  LEVEL_AVATAR: LEVEL.avatar,
  LEVEL_HERO: LEVEL.avatar,
  LEVEL_IMMORTAL: LEVEL.immortal,
  ...Object.fromEntries(STAFF_RANKS.map((rank, step) => [`LEVEL_${rank}`, LEVEL.immortal + step])),
  PULSE_PER_SECOND: PULSES.second,
  PULSE_VIOLENCE: PULSES.round,
  PULSE_MOBILE: PULSES.mobile,
  PULSE_TICK: PULSES.tick,
};
