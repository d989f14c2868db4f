import { PROMPT_CODES, USUAL_PROMPT } from '../../rules/prompt-codes.ts';
import { refuse } from '../../rules/refusal.ts';
import { columns } from '../../text/layout.ts';
import { unescapeMarkup } from '../../text/markup.ts';
import { completeWord, parseCount, splitWord } from '../../text/words.ts';
import type { Player } from '../../world/player.ts';
import type { Profile } from '../../world/profile.ts';
import { type Command, forPlayers } from '../command.ts';

const LONGEST_PROMPT = 200;
const PAGE_LENGTHS = { least: 5, most: 200, usual: 22 };
const setting = { category: 'character', position: 'sleeping' } as const;

type Switch = { [Field in keyof Profile]-?: Profile[Field] extends boolean ? Field : never }[keyof Profile];

/** What `config` can turn on and off. Each is typed as its field of the profile, in any case. */
const OPTIONS: [field: Switch, meaning: string][] = [
  ['brief', 'Leave out room descriptions as you walk'],
  ['colour', 'Show colour'],
  ['screenReader', 'Leave out pictures, and prompts that have not changed'],
  ['autoloot', 'Take everything from the corpses of your kills'],
  ['autogold', 'Take the gold from the corpses of your kills'],
  ['autosac', 'Sacrifice the empty corpses of your kills'],
  ['autosplit', 'Share the gold from your kills with your group'],
  ['autoassist', "Join your group's fights"],
  ['pvp', 'Allow fights with other players who have chosen the same'],
];

const state = (on: boolean) => (on ? '&Gon&D' : '&zoff&D');

/** With no word, it changes over. */
function setOption(player: Player, field: Switch, word: string): string {
  const { profile } = player;
  if (!/^(on|off|)$/i.test(word)) refuse('Say "on" or "off".');
  player.update({ [field]: word === '' ? !profile[field] : word.toLowerCase() === 'on' });
  return `Your ${field.toLowerCase()} option is ${state(profile[field])}.`;
}

function listOptions({ profile }: Player, options: typeof OPTIONS): string {
  return columns(
    options.map(([field, meaning]) => [field.toLowerCase(), state(profile[field]), meaning]),
  ).join('\n');
}

const AUTOMATIC = OPTIONS.filter(([field]) => field.startsWith('auto'));

export const auto = forPlayers({
  ...setting,
  name: 'auto',
  aliases: ['autolist', 'aut', 'au'],
  usage: ['', 'OPTION [on|off]'],
  help: 'List what is done for you in a fight and after a kill, or change it: "auto loot" is "autoloot".',
  run({ actor, text, interpreter, typed }) {
    if (text !== '') interpreter.run(actor, `config auto${text}`, { typed });
    else actor.send(`${listOptions(actor, AUTOMATIC)}\nType the name of one to change it.`);
  },
});

const config = forPlayers({
  ...setting,
  name: 'config',
  usage: ['', 'OPTION [on|off]', '+OPTION', '-OPTION'],
  help: 'List your options, or change one.',
  run({ actor, text }) {
    if (text === '') return actor.send(listOptions(actor, OPTIONS));
    const [word, rest] = splitWord(text.replace(/^\+(.*)/, '$1 on').replace(/^-(.*)/, '$1 off'));
    const typed = word.toLowerCase().replace(/^(color|ansi)$/, 'colour');
    const [option, other] = OPTIONS.filter(([field]) => completeWord(typed, [field.toLowerCase()]));
    if (other) refuse('That could mean several options. Type "config" for the list.');
    if (!option) refuse('There is no such option. Type "config" for the list.');
    actor.send(setOption(actor, option[0], rest));
  },
});

function shortcut(name: string, field: Switch, help: string, aliases?: string[]): Command {
  return forPlayers({
    ...setting,
    name,
    aliases,
    usage: ['[on|off]'],
    help,
    run: ({ actor, text }) => actor.send(setOption(actor, field, text)),
  });
}

const prompt = forPlayers({
  ...setting,
  name: 'prompt',
  verbatim: true,
  usage: ['', 'TEMPLATE', 'default'],
  help: [
    `See or set your prompt. The usual one is ${USUAL_PROMPT.trim()}. It may hold colours ("help colours") and these:`,
    ...Object.entries(PROMPT_CODES).map(([letter, [meaning]]) => `  %${letter}  ${meaning}`),
  ].join('\n'),
  run({ actor, text }) {
    const { profile } = actor;
    if (text === '')
      return actor.send(
        `Your prompt is ${(profile.prompt || USUAL_PROMPT).trim()}&D. "help prompt" has the codes.`,
      );
    if (text.length > LONGEST_PROMPT) refuse(`A prompt may have at most ${LONGEST_PROMPT} characters.`);
    actor.update({ prompt: /^(default|all)$/i.test(text) ? '' : `${unescapeMarkup(text)} ` });
    actor.send('Prompt set.');
  },
});

function readPageLength(word: string): number | undefined {
  const { least, most, usual } = PAGE_LENGTHS;
  if (word === 'auto') return undefined;
  if (word === 'off' || word === '0') return 0;
  const length = word === 'on' ? usual : (parseCount(word) ?? 0);
  return length >= least && length <= most
    ? length
    : refuse(`Give "auto", "off", or from ${least} to ${most} lines.`);
}

const pager = forPlayers({
  ...setting,
  name: 'pager',
  aliases: ['scroll'],
  usage: ['', 'LINES', 'auto', 'off'],
  help: 'Set how much of a long answer is shown at a time. Enter shows the next page, and any command leaves the pages.',
  run({ actor, text }) {
    if (text !== '') actor.update({ pageLength: readPageLength(text.toLowerCase()) });
    const length = actor.profile.pageLength;
    if (length === undefined) actor.send('Pages fit your window, if your client reports its height.');
    else actor.send(length > 0 ? `Pages have ${length} lines.` : 'Paging is off.');
  },
});

export const preferenceCommands = [
  config,
  shortcut('color', 'colour', 'Turn colour on or off.', ['colour', 'ansi']),
  shortcut('brief', 'brief', 'Leave out room descriptions as you walk, or show them again.'),
  ...AUTOMATIC.map(([field, meaning]) => shortcut(field, field, `${meaning}, or stop doing so.`)),
  prompt,
  pager,
];
