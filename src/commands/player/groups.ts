import { follow, stopFollowing } from '../../rules/groups/following.ts';
import { joinGroup, leaveGroup, splitGold } from '../../rules/groups/grouping.ts';
import { groupOf } from '../../rules/groups/membership.ts';
import { dismiss } from '../../rules/groups/pets.ts';
import { narrate } from '../../rules/narration.ts';
import { attempt, refuse } from '../../rules/refusal.ts';
import { ignores } from '../../rules/sanctions.ts';
import { lag } from '../../rules/skills/exertion.ts';
import { requireVoice } from '../../rules/speech.ts';
import { capitalise, parseCount, splitWord } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import type { Command } from '../command.ts';
import { meansAll, pick } from '../names.ts';
import { requireCharacter, splitCharacter } from '../targets.ts';

function vitals(character: Character): string {
  const { hit, mana, move } = character;
  return `${hit}/${character.stat('max_hit')}hp ${mana}/${character.stat('max_mana')}m ${move}/${character.stat('max_move')}mv`;
}

function requireGroup(actor: Character): Character[] {
  const group = groupOf(actor);
  return group.length > 1 ? group : refuse('You are in no group. Type "help group" to see how to form one.');
}

function showGroup(actor: Character): void {
  const lines = requireGroup(actor).map(
    (member) =>
      `  [${String(member.level).padStart(2)}] ${capitalise(member.name).padEnd(14)} ${vitals(member)}`,
  );
  actor.send([`${capitalise((actor.leader ?? actor).name)} leads your group:`, ...lines].join('\n'));
}

function changeGroup(actor: Character, word: string): void {
  if (meansAll(word)) {
    const waiting = actor.followers.filter((follower) => !follower.leader);
    if (waiting.length === 0) refuse('Nobody is following you who is not already in your group.');
    for (const follower of waiting) attempt(actor, () => joinGroup(follower, actor));
    return;
  }
  const other = pick(actor.followers, word) ?? requireCharacter(actor, word, 'Group whom?');
  if (other === actor) refuse('A group forms around you when you add someone who follows you.');
  if (other.leader === actor) leaveGroup(other);
  else joinGroup(other, actor);
}

function tellGroup(speaker: Character, text: string): void {
  const listeners = requireGroup(speaker).filter((member) => member !== speaker && !ignores(member, speaker));
  requireVoice(speaker);
  const line = `&G${capitalise(speaker.name)} tells the group '${text}&G'&D`;
  speaker.send(`&GYou tell the group '${text}&G'&D`);
  for (const listener of listeners) listener.send(line);
  speaker.world.events.emit('spoke', { speaker, channel: 'gtell', text, listeners, lineFor: () => line });
}

export const groupCommands: Command[] = [
  {
    name: 'follow',
    category: 'groups',
    usage: ['WHO', 'self'],
    help: 'Go wherever someone goes. Follow yourself to stop, which also leaves their group.',
    run({ actor, text }) {
      const master = requireCharacter(actor, text, 'Follow whom?');
      if (actor.master && actor.affectedBy('charm')) refuse('You cannot bear to leave your master.');
      if (master !== actor) follow(actor, master);
      else if (actor.master) stopFollowing(actor);
      else refuse('You are not following anyone.');
    },
  },
  {
    name: 'group',
    category: 'groups',
    usage: ['', 'WHO', 'all'],
    help: 'Show your group, or add or remove someone who follows you. Members share fights and experience.',
    position: 'sleeping',
    run: ({ actor, text }) => (text === '' ? showGroup(actor) : changeGroup(actor, text)),
  },
  {
    name: 'gtell',
    private: true,
    aliases: [';'],
    category: 'groups',
    usage: ['TEXT'],
    help: 'Speak to your group, wherever they are.',
    position: 'sleeping',
    run: ({ actor, text }) => tellGroup(actor, text || refuse('Tell your group what?')),
  },
  {
    name: 'split',
    category: 'groups',
    usage: ['AMOUNT'],
    help: 'Share gold evenly among your group in this room.',
    run: ({ actor, text }) =>
      splitGold(actor, parseCount(splitWord(text)[0]) ?? refuse('Split how much gold?')),
  },
  {
    name: 'report',
    category: 'groups',
    help: 'Tell the room your hit points, mana and movement.',
    run: ({ actor }) =>
      narrate({ actor, text: vitals(actor) }, { actor: 'You report: $t.', room: '$n reports: $t.' }),
  },
  {
    name: 'order',
    carriesLine: true,
    category: 'groups',
    usage: ['WHO COMMAND', 'all COMMAND'],
    help: 'Give a command to your pet, or to a mob that you have charmed.',
    run({ actor, text, interpreter }) {
      const [word, line] = splitCharacter(actor, text);
      if (line === '') refuse('Order whom to do what?');
      requireVoice(actor);
      const hearers = meansAll(word) ? actor.followers : [requireCharacter(actor, word, 'Order whom?')];
      const obeys = (other: Character) =>
        other instanceof Mob &&
        other.master === actor &&
        other.room === actor.room &&
        other.affectedBy('charm');
      const thralls = hearers.filter(obeys);
      if (thralls.length === 0) refuse('Only a pet or a charmed mob takes your orders.');
      actor.send('You give the order.');
      for (const thrall of thralls) {
        if (!obeys(thrall)) continue;
        if (!interpreter.run(thrall, line)) actor.send(`${capitalise(thrall.name)} cannot do that.`);
        actor.busyUntil = Math.max(actor.busyUntil, thrall.busyUntil);
      }
      lag(actor, 0.5);
    },
  },
  {
    name: 'dismiss',
    category: 'groups',
    usage: ['WHO'],
    help: 'Stop someone from following you. A pet hands over what it carries, and goes away for good.',
    run({ actor, text }) {
      const word = text || refuse('Dismiss whom?');
      dismiss(actor, pick(actor.followers, word) ?? refuse('Nobody of that name is following you.'));
    },
  },
];
