import { SMAUG } from '../../smaug/dialect.ts';
import type { OldServer } from '../old-server.ts';
import { SMAUG_ITEMS } from './items.ts';
import { SMAUG_PLAYERS } from './players.ts';
import { readSmaugRules } from './rules.ts';
import { findBoards, readBans, readClans } from './society.ts';

export const SMAUG_SERVER: OldServer = {
  dialect: SMAUG,
  colours: 'smaug',
  temple: 21001,
  stockRanks: { immortal: 51, maximum: 65 },
  players: SMAUG_PLAYERS,
  items: SMAUG_ITEMS,
  readRules: readSmaugRules,
  readClans,
  findBoards,
  findBanFile: (tree) => tree.find('system', 'ban.lst'),
  readBans,
  leftBehind: {
    rules: [
      'A title for each level',
      "Vampires' blood: they spend mana",
      "Races' limits on alignment, and rates of hunger, healing and experience",
      'Teachers of particular skills: any trainer teaches all',
    ],
    ofPlayers: 'bios, glory, favour, bestowed commands',
  },
};
