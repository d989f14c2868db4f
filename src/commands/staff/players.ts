import { experienceForLevel, setLevel } from '../../rules/experience.ts';
import { narrate } from '../../rules/narration.ts';
import { leaveGame } from '../../rules/presence.ts';
import { refuse } from '../../rules/refusal.ts';
import { restore } from '../../rules/regeneration.ts';
import { curriculum, PROFICIENCY } from '../../rules/skills/proficiency.ts';
import { abridgedTable } from '../../text/layout.ts';
import { escapeMarkup } from '../../text/markup.ts';
import { completeWord, counted, parseCount, splitWord, splitWords } from '../../text/words.ts';
import type { Player } from '../../world/player.ts';
import type { CommandCall } from '../command.ts';
import { RANK, requireSubordinatePlayer, requireSubordinates, staffCommand } from './authority.ts';
import { splitCharacter } from '../targets.ts';

const force = staffCommand(RANK.moderator, {
  name: 'force',
  carriesLine: true,
  usage: ['WHO LINE', 'all LINE'],
  help: 'Make someone run a command, with their own trust and never yours.',
  run(call) {
    const { actor, text, interpreter } = call;
    const [who, line] = splitCharacter(actor, text);
    if (line === '') refuse('Force whom to do what?');
    const victims = requireSubordinates(call, who);
    actor.send('Done.');
    for (const victim of victims) {
      narrate({ actor, victim, text: line, confided: true }, { victim: "$n forces you to '$t'." });
      interpreter.withAuthority(interpreter.trustOf(actor), () => interpreter.run(victim, line));
    }
  },
});

/** Reads `WHO LEVEL`. Nobody grants more than they have. */
function readGrant(call: CommandCall, least: number): [Player, number] {
  const [name, word] = splitWord(call.text);
  const player = requireSubordinatePlayer(call, name);
  const most = call.interpreter.trustOf(call.actor);
  const level = parseCount(word) ?? -1;
  if (level < least || level > most) refuse(`Give a level from ${least} to ${most}.`);
  return [player, level];
}

/** Someone who is demoted must not stay hidden from those now above them. */
function settleRank(player: Player): void {
  const { profile, trust } = player;
  player.update({ wizinvis: trust < RANK.immortal ? 0 : Math.min(profile.wizinvis, trust) });
  player.world.events.emit('rank_changed', { player });
  player.world.events.emit('save_wanted', { player });
}

const advance = staffCommand(RANK.overseer, {
  name: 'advance',
  usage: ['WHO LEVEL'],
  help: "Raise or lower a player's level, up to your own trust. Immortals begin at 51.",
  run(call) {
    const [player, level] = readGrant(call, 1);
    const kept = player.profile.trust > level ? `, and still has trust ${player.profile.trust}` : '';
    call.actor.send(`${player.name} is now level ${level}${kept}.`);
    player.send(`&GYou are now level ${level}.&D`);
    player.update({ experience: experienceForLevel(player, level) });
    setLevel(player, level);
    restore(player);
    settleRank(player);
  },
});

const trust = staffCommand(RANK.overseer, {
  name: 'trust',
  usage: ['WHO LEVEL'],
  help: 'Give a player the commands of a level without the level itself. 0 takes them back.',
  run(call) {
    const [player, level] = readGrant(call, 0);
    player.update({ trust: level });
    settleRank(player);
    call.actor.send(`${player.name} now has trust ${player.trust}.`);
    player.send(`You now have trust ${player.trust}.`);
  },
});

function setSanction(call: CommandCall, player: Player, sanction: 'frozen' | 'silenced', on: boolean): void {
  const state = `${on ? 'now' : 'no longer'} ${sanction}`;
  player.update({ [sanction]: on });
  call.actor.send(`${player.name} is ${state}.`);
  player.send(`&RYou are ${state}.&D`);
  player.world.events.emit('save_wanted', { player });
}

const freeze = staffCommand(RANK.moderator, {
  name: 'freeze',
  usage: ['WHO'],
  help: 'Stop a player from doing anything but quit, or thaw one who is frozen. It outlasts a logout.',
  run(call) {
    const player = requireSubordinatePlayer(call, call.text);
    setSanction(call, player, 'frozen', !player.profile.frozen);
  },
});

const silence = staffCommand(RANK.moderator, {
  name: 'silence',
  aliases: ['notell'],
  usage: ['WHO'],
  help: 'Stop a player from speaking, emoting and posting notes, until "unsilence".',
  run: (call) => setSanction(call, requireSubordinatePlayer(call, call.text), 'silenced', true),
});

const unsilence = staffCommand(RANK.moderator, {
  name: 'unsilence',
  usage: ['WHO'],
  help: 'Let a silenced player speak again.',
  run: (call) => setSanction(call, requireSubordinatePlayer(call, call.text), 'silenced', false),
});

const log = staffCommand(RANK.warden, {
  name: 'log',
  usage: ['WHO'],
  help: "Write all of a player's commands to the audit log, until you type it again. They are not told.",
  run(call) {
    const player = requireSubordinatePlayer(call, call.text);
    player.update({ logged: !player.profile.logged });
    call.actor.send(`${player.name} is ${player.profile.logged ? 'now' : 'no longer'} logged.`);
    player.world.events.emit('save_wanted', { player });
  },
});

const sset = staffCommand(RANK.warden, {
  name: 'sset',
  usage: ['WHO SKILL PERCENT', 'WHO all PERCENT'],
  help: 'Set how well a player knows a skill or spell of their class, once they have its level.',
  run(call) {
    const [name = '', ...words] = splitWords(call.text.toLowerCase());
    const player = requireSubordinatePlayer(call, name);
    const percent = parseCount(words.pop() ?? '') ?? 0;
    if (percent < 1 || percent > PROFICIENCY.master) refuse('End with a percentage from 1 to 100.');
    const taught = [...curriculum(player).keys()];
    const wanted = words.join(' ');
    const skills =
      wanted === 'all'
        ? taught
        : [completeWord(wanted, taught) ?? refuse('Their class learns no such thing.')];
    for (const skill of skills) player.setProficiency(skill, percent);
    call.actor.send(`${player.name} has ${percent}% in ${skills.join(', ')}.`);
  },
});

const disconnect = staffCommand(RANK.moderator, {
  name: 'disconnect',
  aliases: ['fquit'],
  usage: ['WHO'],
  help: 'Save a player, take them out of the game and close their connection.',
  run(call) {
    const player = requireSubordinatePlayer(call, call.text);
    player.send('The staff have disconnected you.');
    call.actor.send(`You disconnect ${player.name}.`);
    leaveGame(player);
  },
});

const users = staffCommand(RANK.moderator, {
  name: 'users',
  usage: ['', 'NAME', 'ADDRESS'],
  help: 'List who is connected, from where and with what. A name or an address may be just its start.',
  run({ actor, text }) {
    const wanted = text.toLowerCase();
    const rows = [...actor.world.players.values()]
      .filter((player) => player.profile.wizinvis <= actor.trust)
      .map(({ name, link, room }) => [
        name,
        link?.address ?? 'link-dead',
        link?.client.transport ?? '',
        `room ${room.vnum}`,
        escapeMarkup(link?.client.name ?? ''),
      ])
      .filter((row) => row.slice(0, 2).some((cell) => cell.toLowerCase().startsWith(wanted)));
    actor.send([...abridgedTable(rows, (row) => row), `${counted(rows.length, 'user')}.`].join('\n'));
  },
});

export const staffPlayerCommands = [
  force,
  advance,
  trust,
  freeze,
  silence,
  unsilence,
  log,
  sset,
  disconnect,
  users,
];
