import { join } from 'node:path';
import type { Problem } from '../base/problem.ts';
import { LineError, readTextFile } from '../base/text-file.ts';
import { compactArea, detached } from '../content/areas/compact.ts';
import type { LoadedArea, LoadedAreas } from '../content/areas/loaded-area.ts';
import { RECORD_KEYS, type RecordKind } from '../content/areas/schema.ts';
import { type AreFile, lineWithin } from './are/are-file.ts';
import type { Dialect } from './are/dialect.ts';
import { settleLoads } from './are/stocking.ts';
import { Omissions } from './are/omissions.ts';
import { judge } from './judge/index.ts';
import type { HomeOf } from './judge/sense.ts';
import { checkIsArea } from './no-areas.ts';
import { followLink, type ProgramSources } from './program-links.ts';
import { translatePrograms } from './programs/translate.ts';
import type { MudProgram } from './programs/translation.ts';
import { readFiles } from './read-files.ts';

const ADVICE = 'Set areas.encoding to the encoding of these files, such as latin1.';

export interface ReadAreas extends LoadedAreas {
  /** The fork that they were read as, if any. */
  fork?: Dialect;
}

/** Reads .are files together, since one may give another's mob a shop or a program. */
export function readAreFiles(folder: string, names: string[], encoding: string, fork?: Dialect): ReadAreas {
  const read = (name: string) =>
    withoutReturns(readTextFile(join(folder, name), { encoding, advice: ADVICE }));
  const unreadable: Problem[] = [];
  const sources = names.flatMap((name) => {
    try {
      return [{ name, text: checkIsArea(read(name)) }];
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
      unreadable.push({ severity: 'error', file: name, line: error.line, message: error.message });
      return [];
    }
  });

  const omissions = new Omissions();
  const files = readFiles(sources, omissions, fork);

  const homeOf = indexRecords(files);
  const findMob = (vnum: number) => homeOf('mob', vnum)?.data.mobs[vnum];
  for (const file of files) {
    for (const { vnum, line, fields } of file.mobRoles) {
      const mob = findMob(vnum);
      if (mob) Object.assign(mob, fields);
      else
        file.warn(
          line,
          'role of no mob',
          `there is no mob ${vnum} to have this ${Object.keys(fields).join()}`,
        );
    }
  }
  settleLoads(files, findMob);
  const { problems: misreadings, isRefused } = judge(files, homeOf, folder);
  const programs = gatherPrograms({ folder, files, read }, homeOf);
  const problems = [unreadable, misreadings, ...files.map((file) => file.problems()), omissions.problems()];
  const areas = files.map((file) => loadedArea(file, programs.get(file) ?? [], problems));
  return {
    areas,
    problems: problems.flat(),
    isRefused,
    fork: files.find(({ dialect }) => dialect.fork)?.dialect,
  };
}

/** Diku ends lines in LF CR, and editors have left CRs in every other place too. Old Macs wrote only CR. */
function withoutReturns(text: string): string {
  return text.replaceAll('\r', text.includes('\n') ? '' : '\n');
}

/** Of two records with one vnum, the first is the one that stays. */
function indexRecords(files: AreFile[]): HomeOf {
  const index = (kind: RecordKind) =>
    new Map(
      files
        .toReversed()
        .flatMap((file) => Object.keys(file.data[RECORD_KEYS[kind]]).map((vnum) => [Number(vnum), file])),
    );
  const homes = { room: index('room'), mob: index('mob'), object: index('object') };
  return (kind, vnum) => homes[kind].get(vnum);
}

/** Each program goes to the file that holds its owner. */
function gatherPrograms(sources: ProgramSources, homeOf: HomeOf): Map<AreFile, MudProgram[]> {
  const programs = new Map(
    sources.files.map((file) => [
      file,
      file.programs.filter(({ owner, vnum }) => homeOf(owner, vnum) === file),
    ]),
  );
  for (const file of sources.files) {
    for (const link of file.programLinks) {
      const home = homeOf(link.owner, link.vnum);
      if (home) programs.get(home)?.push(...followLink(file, link, sources));
      else
        file.warn(
          link.line,
          'program of nothing',
          `there is no ${link.owner} ${link.vnum} to have this program`,
        );
    }
  }
  return programs;
}

function loadedArea(
  { name, data, counts, lines }: AreFile,
  programs: MudProgram[],
  problems: Problem[][],
): LoadedArea {
  const translated = programs.length > 0 ? translatePrograms(programs, data) : undefined;
  if (translated) data.script = translated.script;
  problems.push(translated?.problems ?? []);
  compactArea(data);
  return {
    file: name,
    data,
    counts,
    programs: programs.map(({ language, colours, ...written }) => ({
      ...detached(written),
      language,
      colours,
    })),
    programNeeds: translated && detached(translated.needs),
    incomplete: true,
    lineOf: lineWithin.bind(undefined, data, lines),
  };
}
