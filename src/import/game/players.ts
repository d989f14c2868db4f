import { basename } from 'node:path';
import { isDeviceName } from '../../base/file-names.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import { playerName } from '../../world/player.ts';
import type { ItemReader } from './items.ts';
import { type OldPlayer, readPlayerFile } from './player-file.ts';
import { findRanks, rankHere, type Ranks } from './ranks.ts';
import type { Topic } from './report.ts';
import type { OldGameSource } from './source.ts';

/** ROM writes each player here first. */
const TEMPORARY_FILE = 'romtmp';

const STRAYS: Topic = {
  title: 'Files among the players that the old server would not load',
  advice: "If one is a character's only file, give it the character's name and import again.",
};
const BAD_NAMES: Topic = {
  title: 'Characters left out, since a name here has 3 to 12 letters from A to Z',
  advice: 'Rename each in the old game, and import again.',
  isFailure: true,
};
const LOWERED: Topic = {
  title: `Mortals who are now of level ${LEVEL.avatar}, since immortals begin at ${LEVEL.immortal} here`,
  advice: 'They keep their hit points, skills and items. There is nothing to do.',
};
const STAFF: Topic = {
  title: 'Staff, with the trust that each has here',
  advice: 'Look them over. "moonkeep player trust" changes one.',
};
const NO_ORIGIN: Topic = {
  title: 'Classes and races that players have, and the game does not',
  advice: 'Add each under that name to data/classes.yaml or data/races.yaml. Until then it gives nothing.',
};
const NO_ROOM: Topic = {
  title: 'Rooms in which players were saved, and that no area has',
  advice: 'They wake in the start room. There is nothing to do.',
};

const IN_HELL: Topic = {
  title: 'Characters in hell, which lets nobody out by itself here',
  advice: 'Free each with "transfer" when they next play.',
};

export type OnProgress = (done: number, total: number) => void;

/** The name of the character whose file this is, if it is one. */
export const ownerOf = (path: string) => /^([^.]+)(?:\.gz)?$/i.exec(basename(path))?.[1];

/** Every player whose file is sound, by name, with the levels of this game. */
export function readPlayers(source: OldGameSource, items: ItemReader, onProgress: OnProgress) {
  const { tree, report } = source;
  const players = new Map<string, OldPlayer>();
  const paths = tree.filesUnder(tree.playerFolder).filter((path) => basename(path) !== TEMPORARY_FILE);
  for (const [index, path] of paths.entries()) {
    onProgress(index + 1, paths.length);
    const owner = ownerOf(path);
    const player = owner && report.attempt(path, () => readPlayerFile(source, items, path));
    if (!owner) report.note(STRAYS, path);
    if (!owner || !player) continue;
    const name = playerName(player.name);
    const twin = name && players.get(name);
    if (!name || isDeviceName(name)) report.note(BAD_NAMES, path);
    else if (name !== playerName(owner)) report.note(STRAYS, `${path}, which holds ${name}`);
    else if (twin && twin.savedAt >= player.savedAt) report.note(STRAYS, `${path}, beside ${twin.path}`);
    else {
      if (twin) report.note(STRAYS, `${twin.path}, beside ${path}`);
      players.set(name, { ...player, name });
    }
  }
  const ranks = findRanks(
    source,
    [...players.values()].map(({ body }) => body.level),
  );
  for (const player of players.values()) settle(source, player, ranks);
  return { players, ranks };
}

function settle({ report, rulebook, rooms }: OldGameSource, player: OldPlayer, ranks: Ranks): void {
  const { name, body, profile, room } = player;
  const [before, rank] = [body.level, rankHere(body.level, ranks)];
  body.level = Math.min(before, rank);
  if (rank < LEVEL.immortal && rank < before) report.note(LOWERED, `${name}, who was of level ${before}`);
  const trust = Math.max(rank, rankHere(player.trust, ranks));
  player.trust = trust > body.level ? trust : 0;
  if (trust >= LEVEL.immortal) report.note(STAFF, `${name} ${trust}`);
  profile.wizinvis = trust >= LEVEL.immortal ? rankHere(Math.max(0, profile.wizinvis ?? 0), ranks) : 0;
  profile.holylight &&= trust >= LEVEL.immortal;

  const calling = rulebook.classes.get(profile.class);
  if (!calling) report.note(NO_ORIGIN, `the class "${profile.class}"`);
  if (!rulebook.races.has(profile.race)) report.note(NO_ORIGIN, `the race "${profile.race}"`);
  if (player.isInHell) report.note(IN_HELL, name);
  if (!rooms.has(room)) report.note(NO_ROOM, `room ${room}`);
}
