import { appendTo } from '../../base/grouping.ts';
import type { HelpData } from '../../content/areas/schema.ts';
import { clickable } from '../../rules/clickable.ts';
import { refuse } from '../../rules/refusal.ts';
import { wordList } from '../../text/layout.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { nearMatches } from '../../text/suggest.ts';
import { capitalise } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Command, CommandCall } from '../command.ts';
import {
  allPages,
  keywordsOf,
  pageBegun,
  pageNamed,
  readTopic,
  topicPages,
  withAreaPage,
} from '../help/topics.ts';
import { RANK, staffCommand } from '../staff/authority.ts';

const MOST_SUGGESTIONS = 12;
const anyTime = { category: 'information', position: 'sleeping' } as const;

function pluginPagesFor({ world, trust }: Character): HelpData[] {
  const pages: HelpData[] = [];
  world.events.emit('gathering_help', { pages });
  return pages.filter((page) => page.level <= trust);
}

const pagesFor = (actor: Character) => topicPages(actor.world, actor.trust, pluginPagesFor(actor));

function commandPage({ name, aliases = [], usage = [''], help, trust }: Command): HelpData {
  const lines = [
    ...usage.map((form) => `&Y${`${name} ${form}`.trim()}&D`),
    help,
    ...(aliases.length > 0 ? [`Also typed as: ${aliases.join(' ')}`] : []),
    ...(trust ? [`Needs trust ${trust}.`] : []),
  ];
  return { keywords: [name, ...aliases], level: trust ?? 0, text: lines.join('\n') };
}

/** With what a plug-in has to say under the same name. */
function fullCommandPage(actor: Character, command: Command): HelpData {
  const page = commandPage(command);
  const more = pageNamed(pluginPagesFor(actor), command.name);
  return more ? { ...page, text: `${page.text}\n\n${more.text}` } : page;
}

function findPage({ actor, interpreter }: CommandCall, topic: string): HelpData {
  const commands = interpreter.commands.available(actor);
  const named = commands.find(({ name, aliases }) => name === topic || aliases?.includes(topic));
  if (named) return fullCommandPage(actor, named);
  const otherPages = allPages(actor.world, actor.trust, pluginPagesFor(actor));
  const exact = pageNamed(otherPages, topic);
  if (exact) return exact;
  const command = interpreter.commands.find(actor, topic, actor.trust);
  if (command) return fullCommandPage(actor, command);
  const pages = [...commands.map(commandPage), ...otherPages];
  const begun = pageBegun(pages, topic);
  if (begun) return begun;

  const mentions = pages.filter((page) => page.text.toLowerCase().includes(topic));
  const near = new Set([
    ...nearMatches(topic, pages.flatMap(keywordsOf)),
    ...mentions.flatMap((page) => page.keywords.slice(0, 1)),
  ]);
  const advice =
    near.size > 0
      ? `Try: ${[...near].slice(0, MOST_SUGGESTIONS).join(', ')}.`
      : 'Try "help topics" or "commands".';
  return refuse(`There is no help on that. ${advice}`);
}

/** A builder may have written the page, so a click on it can only bring more help. */
function withLinks(reader: Character, page: string): string {
  return page.replace(/(?<=&Y)(?:help [a-z][a-z ]*|commands)(?=&D)/g, (command) =>
    clickable(reader, { command }, command),
  );
}

function listTopics(reader: Character, names: string[]): string {
  const list = wordList(names.sort());
  if (!reader.link?.markKey) return list;
  const known = new Set(names);
  return list.replace(/\S+/g, (word) =>
    known.has(word) ? clickable(reader, { command: `help ${word}` }, word) : word,
  );
}

const help: Command = {
  ...anyTime,
  name: 'help',
  aliases: ['?'],
  usage: ['', 'COMMAND', 'TOPIC', 'topics'],
  help: 'Read about a command or a topic.',
  run(call) {
    const { actor, text } = call;
    const topic = readTopic(text) || 'summary';
    if (topic !== 'topics') {
      const page = withAreaPage(actor.world, actor.trust, findPage(call, topic), text ? topic : '');
      return actor.send(withLinks(actor, page));
    }
    const names = new Set(pagesFor(actor).flatMap((page) => page.keywords.slice(0, 1)));
    actor.send(`Help topics:\n${listTopics(actor, [...names])}`);
  },
};

function byCategory(reader: Character, commands: Command[]): string {
  const names = new Map<string, string[]>();
  for (const { category, name } of commands) appendTo(names, category, name);
  const sections = [...names].map(
    ([category, listed]) => `&W${capitalise(category)}&D\n${listTopics(reader, listed)}`,
  );
  return [...sections, 'Type "help COMMAND" for any of them.'].join('\n');
}

const isForStaff = ({ category, trust = 0 }: Command) => trust > 0 || category === 'staff';

const commands: Command = {
  ...anyTime,
  name: 'commands',
  help: 'List the commands. "socials" lists the gestures.',
  run({ actor, interpreter }) {
    const available = interpreter.commands.available(actor);
    actor.send(
      byCategory(
        actor,
        available.filter((command) => !isForStaff(command) && command.category !== 'socials'),
      ),
    );
  },
};

const wizhelp = staffCommand(RANK.immortal, {
  name: 'wizhelp',
  help: 'List the staff commands that your trust allows.',
  run: ({ actor, interpreter }) =>
    actor.send(byCategory(actor, interpreter.commands.available(actor).filter(isForStaff))),
});

export const creditsCommand = (sourceUrl: string | undefined): Command => ({
  ...anyTime,
  name: 'credits',
  help: 'See who made the server and the world.',
  run({ actor }) {
    const pages = pagesFor(actor).filter((page) =>
      keywordsOf(page).some((word) => word === 'credits' || word === 'diku'),
    );
    const server = [
      'This game runs on Moonkeep, free software under the GNU Affero General Public License, version 3 or later.',
      sourceUrl
        ? `Its source is at ${escapeMarkup(sourceUrl)}`
        : 'Its source is in the package that it was installed from.',
      "It follows in the tradition of DikuMUD, Merc and SMAUG, and its scripting follows Nick Gammon's design.",
      'Type "areas" to see who built each area.',
    ];
    actor.send([...pages.map((page) => `${page.text.trimEnd()}&D\n`), ...server].join('\n'));
  },
});

export const helpCommands = [help, commands, wizhelp];
