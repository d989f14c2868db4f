/** What a report says of the world that was written, and of the parts of an old game that have no place here. */
import { formatProblem, isError } from '../../base/problem.ts';
import type { AreaCounts, LoadedArea } from '../../content/areas/loaded-area.ts';
import type { Settings } from '../../content/settings/schema.ts';
import { loadContent } from '../../game/content.ts';
import type { OldGame } from '../../import/game/read.ts';
import type { MoveReport, Topic } from '../../import/game/report.ts';
import type { OldGameSource } from '../../import/game/source.ts';
import { unmetNeeds } from '../check/program-needs.ts';

const BAD_AREAS: Topic = {
  title: "Faults in the game's areas, now that the old ones are among them",
  advice:
    'Move any that shares vnums with them out of the folder of areas. A game made by "moonkeep init --empty" has none.',
  isFailure: true,
};
const BAD_DATA: Topic = {
  title: 'Faults in the files of data/',
  advice: 'The game will not start until they are mended.',
  isFailure: true,
};
const NEEDS: Topic = {
  title: 'What mud programs call for, and the game lacks',
  advice: 'Those lines do nothing. See docs/mud-programs.md.',
};
const NO_PLACE: Topic = {
  title: 'Parts of the old game that have no counterpart here',
  advice: 'They can be rebuilt as plug-ins: see docs/plugins.md.',
};
const CLANS_OFF: Topic = {
  title: 'The clans have come, but their plug-in is off',
  advice: 'Add "clans:" under "plugins" in moonkeep.yaml.',
};

/** Files of SMAUG's whose entries stay behind, and what shows that there are any. */
const LEFT_BEHIND: [what: string, folder: string, file: string, entry: RegExp][] = [
  ['councils', 'councils', 'council.lst', /^\w/m],
  ['deities', 'deity', 'deity.lst', /^\w/m],
  ['the ownership of houses', 'houses', 'house.lst', /^\w/m],
  ['morphs', 'system', 'morph.dat', /^Morph/im],
  ['news', 'system', 'news.dat', /^#NEWS\s/m],
];

export function totals(areas: LoadedArea[]): string {
  const kinds: (keyof AreaCounts)[] = ['rooms', 'mobs', 'objects', 'resets', 'shops', 'programs'];
  const total = (kind: keyof AreaCounts) => areas.reduce((sum, { counts }) => sum + counts[kind], 0);
  return kinds.map((kind) => `${kind} ${total(kind)}`).join(', ');
}

export function noteWorld(folder: string, settings: Settings, areas: LoadedArea[], report: MoveReport): void {
  const { rulebook, problems } = loadContent(folder, settings);
  report.came.unshift(`Areas: ${areas.length}, with ${totals(areas)}.`);
  for (const need of unmetNeeds(areas, rulebook)) report.note(NEEDS, formatProblem(need));
  for (const problem of problems.filter(isError))
    report.note(problem.file.startsWith('data/') ? BAD_DATA : BAD_AREAS, formatProblem(problem));
}

export function noteWhatStays(
  { tree, report, server }: OldGameSource,
  game: OldGame,
  settings: Settings,
): void {
  for (const [what, folder, file, entry] of LEFT_BEHIND) {
    const path = tree.find(folder, file);
    if (path && report.attempt(path, () => entry.test(tree.read(path)))) report.note(NO_PLACE, what);
  }
  if (game.players.size > 0) {
    const own = server.leftBehind.ofPlayers;
    report.note(NO_PLACE, `players' prompts, colours, ${own} and builders' vnum ranges`);
  }
  if (game.clans.some(({ path }) => path))
    report.note(NO_PLACE, "clans' mottoes, descriptions, names of ranks, recall rooms and scores");
  if (game.clans.length > 0 && !('clans' in settings.plugins)) report.note(CLANS_OFF, 'plugins.clans');
}
