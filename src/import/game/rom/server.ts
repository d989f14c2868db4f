import { ROM } from '../../rom/dialect.ts';
import type { OldServer } from '../old-server.ts';
import { ROM_ITEMS } from './items.ts';
import { ROM_PLAYERS } from './players.ts';
import { readRomRules } from './rules.ts';
import { findBoards, readBans, readClans } from './society.ts';

export const ROM_SERVER: OldServer = {
  dialect: ROM,
  colours: 'brace',
  temple: 3001,
  stockRanks: { immortal: 52, maximum: 60 },
  players: ROM_PLAYERS,
  items: ROM_ITEMS,
  readRules: readRomRules,
  readClans,
  findBoards,
  findBanFile: (tree) => tree.find(tree.areaFolder ?? '', 'ban.txt'),
  readBans,
  leftBehind: {
    rules: [
      'A title for each level',
      'Groups, creation points and "gain": a character may practise all that its class can learn',
      "Races' size and greatest attributes",
    ],
    ofPlayers: 'skill groups, killer and thief flags',
  },
};
