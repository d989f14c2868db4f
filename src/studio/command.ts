/** The studio by telnet. */
import { UserError } from '../base/problem.ts';
import { isYaml } from '../building/area-file.ts';
import { mayChange } from '../building/permissions.ts';
import { scriptId } from '../building/protocol.ts';
import { type RunRequest, TEMPLATES } from '../building/studio-protocol.ts';
import { builderCommand, show } from '../commands/builder/declare.ts';
import { editVersionedText, linesOf, numbered } from '../commands/builder/line-editor.ts';
import type { Command } from '../commands/command.ts';
import { storedName } from '../content/areas/loaded-area.ts';
import { refuse } from '../rules/refusal.ts';
import { didYouMean } from '../text/suggest.ts';
import { completeWord, parseCount, splitWords } from '../text/words.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import { differenceOf } from './difference.ts';
import {
  formatChange,
  formatFindings,
  formatOutline,
  formatReview,
  formatShelf,
  formatVersions,
  nameOf,
} from './in-words.ts';
import { requireAdministrator } from './names.ts';
import type { Studio } from './studio.ts';

interface Asked {
  builder: Player;
  area: Area;
  /** The words after the verb. */
  words: string[];
  /** The id of the text that the first of them names. */
  id(): string;
}

/** Gives what to show, now or when a run is over. */
type Verb = (asked: Asked) => string | Promise<string> | undefined;

/** The one that a name such as `bea/ferry` begins with, or else the one that the builder stands in, or their first. */
function areaMeant(builder: Player, name: string): Area {
  const named = /^(?!lua\/|tests\/)([^/]+)\//.exec(name.toLowerCase())?.[1];
  const candidates = named
    ? [builder.world.areaNamed(named)]
    : [builder.room.area, ...builder.world.areas.values()];
  const own = candidates.filter((each) => each && mayChange(builder, each));
  // In a world of .are files, an administrator still has lua/.
  const area = own.find((each) => each && isYaml(each.file)) ?? own[0];
  return area ?? refuse(named ? `No area "${named}" is assigned to you.` : 'No area is assigned to you.');
}

const withinArea = (area: Area, name: string) => {
  const prefix = `${storedName(area.file)}/`;
  return name.toLowerCase().startsWith(prefix) ? name.slice(prefix.length) : name;
};

function idMeant(studio: Studio, builder: Player, area: Area, typed: string | undefined): string {
  if (!typed) refuse('Which? Name a task, "script" or tests/NAME. "studio" lists them.');
  if (typed.startsWith('lua/')) return `lua:${typed.slice('lua/'.length).replace(/(\.lua)?$/, '.lua')}`;
  const name = withinArea(area, typed)
    .replace(/\.lua$/, '')
    .toLowerCase();
  if (name === 'script') return scriptId(area.file);
  const documents = studio.documents.list(builder, area);
  const known = new Map(
    documents.flatMap((each) => (each.kind === 'lua' ? [] : [[nameOf(each).toLowerCase(), each.id]])),
  );
  const id = known.get(name) ?? documents.find((each) => each.id === `lua:tasks/${name}.lua`)?.id;
  if (id) return id;
  throw new UserError(
    `${area.file} has no "${name}".${didYouMean(name, known.keys()) || ` "studio new ${name}" makes it.`}`,
  );
}

const versionNumber = (word = '') => parseCount(word) ?? refuse('Give a number from "studio versions".');

function verbsOf(studio: Studio): Record<string, Verb> {
  const { workshop, documents, releases, runs, faults } = studio;
  const { texts } = workshop;
  const running =
    (job: RunRequest['job']): Verb =>
    ({ builder, area, words, id }) => {
      const request = {
        job,
        id: words[0] || job === 'walk' || job === 'difficulty' ? id() : undefined,
        typed: {},
      };
      return runs.run(builder, area, request).then(formatFindings);
    };
  return {
    list({ builder, area, words: [what] }) {
      if (what === 'lua') requireAdministrator(builder, 'open the files of lua/');
      return `${what === 'lua' ? 'lua/' : area.file}:\n${formatShelf(studio.shelf(builder, area), what === 'lua')}`;
    },
    new({
      builder,
      area,
      words: [typed = refuse('Give it a name, such as "studio new ferry".'), word = TEMPLATES[0]],
    }) {
      const [, folder, name = ''] = /^(lua\/|tests\/)?(.*)$/.exec(withinArea(area, typed)) ?? [];
      const template = completeWord(word, TEMPLATES) ?? refuse(`The templates are: ${TEMPLATES.join(', ')}.`);
      const id = documents.begin(builder, area, folder === 'lua/' ? 'lua' : folder ? 'test' : template, name);
      return `${numbered(linesOf(texts.read(builder, id).text))}\nMade ${typed}. "studio edit ${typed}" changes it.`;
    },
    edit: ({ builder, id }) => void editVersionedText(workshop, builder, id()),
    show({ builder, words: [, number], id }) {
      const text = number
        ? studio.version(builder, id(), versionNumber(number))
        : texts.read(builder, id()).text;
      return numbered(linesOf(text)) || 'It is empty.';
    },
    outline({ builder, id }) {
      return formatOutline(studio.outline(builder, id()) ?? refuse('That is not a task that loads.'));
    },
    check: running('check'),
    test: running('test'),
    walk: running('walk'),
    errors: ({ builder, area }) =>
      formatFindings(faults.of(builder, area)) || `No script of ${area.file} has failed lately.`,
    versions: ({ builder, id }) => formatVersions(studio.versionsOf(builder, id())),
    compare({ builder, words: [, from, to], id }) {
      const later = to ? studio.version(builder, id(), versionNumber(to)) : texts.read(builder, id()).text;
      return formatChange(differenceOf(studio.version(builder, id(), versionNumber(from)), later));
    },
    difficulty: running('difficulty'),
    submit: ({ builder, id }) => releases.submit(builder, id()),
    review: ({ builder, words: [name], id }) =>
      releases.review(builder, id()).then((review) => {
        const failed = review.findings.some(({ status }) => status === 'error');
        return `${formatReview(review)}\n"studio release ${name}${failed ? ' anyway' : ''}" gives this text to the players.`;
      }),
    restore({ builder, words: [, number], id }) {
      const { title, version } = texts.read(builder, id());
      texts.write(builder, id(), version, studio.version(builder, id(), versionNumber(number)));
      return `${title} is as it was in version ${number}.`;
    },
    discard: ({ builder, id }) => releases.discard(builder, id()),
    release: ({ builder, words: [, word], id }) =>
      releases.release(builder, id(), { despiteFailures: word === 'anyway' }),
    withdraw: ({ builder, id }) => releases.withdraw(builder, id()),
  };
}

const NEVER_ABBREVIATED = ['discard', 'release', 'restore', 'withdraw'];

function noSuchVerb(word: string): string {
  const meant = completeWord(word, NEVER_ABBREVIATED);
  return meant ? `Type "${meant}" in full.` : 'The studio has no such command. "help studio" lists them.';
}

export function studioCommand(studio: Studio, onFault: (error: unknown) => void): Command {
  const verbs = verbsOf(studio);
  const abbreviable = Object.keys(verbs).filter((name) => !NEVER_ABBREVIATED.includes(name));
  return builderCommand({
    name: 'studio',
    usage: [
      '[list [lua]]',
      `new TASK [${TEMPLATES.join('|')}]`,
      'new tests/NAME',
      'edit|show TEXT',
      'check|errors',
      'test [tests/NAME]',
      'outline|walk|difficulty TASK',
      'submit|discard TASK',
      'review|withdraw TASK',
      'release TASK [anyway]',
      'versions TEXT',
      'show|restore TEXT VERSION',
      'compare TEXT VERSION [VERSION]',
    ],
    help: 'Write, prove and release the tasks of your area. A new or changed task is a draft, which only those who build the area are offered. "check", "test" and "walk" try your unsaved work in a copy of the game, and "errors" lists what has failed in the live one. When it is ready, "submit" it: an administrator must "review" it, and can then "release" it. TEXT is a task, "script" for the area\'s Lua, tests/NAME or, for an administrator, lua/PATH. Put AREA/ before a name to mean another area than the one that you are in.',
    run({ actor: builder, text }) {
      const [typed = 'list', ...words] = splitWords(text);
      const word = typed.toLowerCase();
      const name = NEVER_ABBREVIATED.includes(word) ? word : completeWord(word, abbreviable);
      const verb = (name && verbs[name]) || refuse(noSuchVerb(word));
      const area = areaMeant(builder, words[0] ?? '');
      const answer = verb({ builder, area, words, id: () => idMeant(studio, builder, area, words[0]) });
      if (typeof answer !== 'object') return answer === undefined ? undefined : show(builder, answer);
      builder.send('Running. You can go on meanwhile.');
      void answer
        .catch((error: unknown) =>
          error instanceof UserError ? error.message : (onFault(error), 'That could not be run.'),
        )
        .then((outcome) => show(builder, outcome));
    },
  });
}
